import type { JSX } from "preact";
import { Lazy } from "../app/Lazy";
import type { InspectorTab } from "../app/view";
import { toolOf, ToolTabs } from "../inspectors/ToolTabs";
import type { Player } from "../timeline/player";
import { Student } from "./Student";
import "./student.css";

const TOOLS: InspectorTab[] = ["student", "plan", "attendance"];

export function CityPanel({ player, plan }: { player: Player; plan: JSX.Element }): JSX.Element {
  const tab = toolOf(player.layout, TOOLS);
  return (
    <>
      <ToolTabs layout={player.layout} tools={TOOLS} />
      {tab === "student" && <Student player={player} />}
      {tab === "plan" && plan}
      {tab === "attendance" && (
        <Lazy load={() => import("./Attendance")}>
          {({ Attendance }) => <Attendance player={player} onShow={() => (player.layout.tab.value = null)} />}
        </Lazy>
      )}
    </>
  );
}
