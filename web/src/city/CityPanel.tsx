import type { JSX } from "preact";
import { Lazy } from "../app/Lazy";
import type { InspectorTab } from "../app/view";
import { toolOf, ToolTabs } from "../inspectors/ToolTabs";
import type { Player } from "../timeline/player";
import { Student } from "./Student";
import "./student.css";

const TOOLS: InspectorTab[] = ["student", "plan", "attendance"];

/** Around a planner's inspector. SF-HRP's has tabs of its own, and puts the city's among them. */
export function CityPanel({ player, plan }: { player: Player; plan: JSX.Element }): JSX.Element {
  const tab = toolOf(player.layout, TOOLS);
  return (
    <>
      <ToolTabs layout={player.layout} tools={TOOLS} />
      {tab === "plan" ? plan : <CityTool player={player} tab={tab} />}
    </>
  );
}

export function CityTool({ player, tab }: { player: Player; tab: InspectorTab | undefined }): JSX.Element {
  if (tab !== "attendance") return <Student player={player} />;
  return (
    <Lazy load={() => import("./Attendance")}>
      {({ Attendance }) => <Attendance player={player} onShow={() => (player.layout.tab.value = null)} />}
    </Lazy>
  );
}
