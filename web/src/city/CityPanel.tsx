import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Lazy } from "../app/Lazy";
import { Tabs } from "../app/Tabs";
import type { Player } from "../timeline/player";
import { Student } from "./Student";
import "./student.css";

const TABS = ["Student", "Plan", "Attendance"] as const;

/** It outlives the panel, which gives way while a tick is stepped into. */
const tab = signal<(typeof TABS)[number]>("Student");

export function CityPanel({ player, plan }: { player: Player; plan: JSX.Element }): JSX.Element {
  return (
    <>
      <Tabs
        label="Tools"
        tabs={TABS.map((id) => ({ id, content: id }))}
        selected={tab.value}
        onSelect={(id) => (tab.value = id)}
      />
      {tab.value === "Student" && <Student player={player} />}
      {tab.value === "Plan" && plan}
      {tab.value === "Attendance" && (
        <Lazy load={() => import("./Attendance")}>
          {({ Attendance }) => <Attendance player={player} onShow={() => (tab.value = "Student")} />}
        </Lazy>
      )}
    </>
  );
}
