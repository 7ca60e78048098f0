import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { InspectorTab } from "../app/view";
import { Facts } from "../inspectors/Facts";
import { Notices } from "../inspectors/Notices";
import { toolOf, ToolTabs } from "../inspectors/ToolTabs";
import type { Player } from "../timeline/player";
import { Cutscene, SaveCutscene } from "./Cutscene";
import { explorationOf } from "./exploration";
import { Plots } from "./Plots";
import { Story } from "./Story";
import { Team } from "./Team";
import "./scene.css";

const TOOLS: InspectorTab[] = ["plans", "story", "plots"];

export function ScenePanel({ player }: { player: Player }): JSX.Element | null {
  const [inspection, exploration] = [player.session.view.value?.moment.inspection, explorationOf(player)];
  useEffect(() => () => exploration.stop(), [exploration]);
  if (inspection?.detail.engine !== "scene") return null;
  const { teams, story, script } = inspection.detail;
  const tab = toolOf(player.layout, TOOLS);
  return (
    <>
      <div class="scene-tools">
        <ToolTabs layout={player.layout} tools={TOOLS} />
        {!script && !player.session.isReadOnly && <SaveCutscene player={player} />}
      </div>
      {script && <Cutscene player={player} script={script} />}
      <div key={tab} class="detail scene scrolls" tabIndex={0} role="group" aria-label="Scene">
        {tab === "plans" && (
          <>
            <div data-figure="Lanes">
              {teams.map((_, team) => (
                <Team player={player} teams={teams} team={team} />
              ))}
            </div>
            {inspection.notices.length > 0 && <h2>Why this agent's team has no plan</h2>}
            <Notices notices={inspection.notices} />
            <Facts groups={inspection.facts} />
          </>
        )}
        {tab === "story" && <Story player={player} told={story} teams={teams} />}
        {tab === "plots" && <Plots exploration={exploration} isScripted={script !== null} />}
      </div>
    </>
  );
}
