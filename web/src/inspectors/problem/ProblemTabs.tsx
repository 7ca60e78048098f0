import type { JSX } from "preact";
import { Lazy } from "../../app/Lazy";
import type { InspectorTab } from "../../app/view";
import type { Player } from "../../timeline/player";
import { nameOf, toolOf, ToolTabs } from "../ToolTabs";
import { Lead } from "./Guided";
import "./problem.css";

const TOOLS: InspectorTab[] = ["watch", "plan", "by-hand", "must-never"];

/** The inspector of the agent that plays a problem file. */
export function ProblemTabs({ player, watch }: { player: Player; watch: JSX.Element }): JSX.Element {
  const tab = toolOf(player.layout, TOOLS) ?? "watch";
  return (
    <>
      <ToolTabs layout={player.layout} tools={TOOLS} />
      {tab !== "by-hand" && <Lead player={player} />}
      {tab === "watch" ? (
        watch
      ) : (
        <div key={tab} class="detail tutor scrolls" tabIndex={0} role="group" aria-label={nameOf(tab)}>
          <Lazy load={() => import("./panels")}>
            {({ ByHand, MustNever, PlanPanel }) => (
              <>
                {tab === "plan" && <PlanPanel player={player} />}
                {tab === "by-hand" && <ByHand player={player} />}
                {tab === "must-never" && <MustNever player={player} />}
              </>
            )}
          </Lazy>
        </div>
      )}
    </>
  );
}
