import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../app/Icon";
import { Tabs } from "../app/Tabs";
import { Facts } from "../inspectors/Facts";
import type { Player } from "../timeline/player";
import { Cutscene, SaveCutscene } from "./Cutscene";
import { explorationOf } from "./exploration";
import { Plots } from "./Plots";
import { Story } from "./Story";
import { Team } from "./Team";
import "./scene.css";

const TABS = ["Plans", "Story", "Plots"] as const;

/** It outlives the panel, which gives way while a tick is stepped into. */
const tab = signal<(typeof TABS)[number]>("Plans");

export function ScenePanel({ player }: { player: Player }): JSX.Element | null {
  const [inspection, exploration] = [player.session.view.value?.moment.inspection, explorationOf(player)];
  useEffect(() => () => exploration.stop(), [exploration]);
  if (inspection?.detail.engine !== "scene") return null;
  const { teams, story, script } = inspection.detail;
  return (
    <>
      <div class="scene-tools">
        <Tabs
          label="Tools"
          tabs={TABS.map((id) => ({ id, content: id }))}
          selected={tab.value}
          onSelect={(id) => (tab.value = id)}
        />
        {!script && <SaveCutscene player={player} />}
      </div>
      {script && <Cutscene player={player} script={script} />}
      <div key={tab.value} class="detail scene scrolls" tabIndex={0} role="group" aria-label={tab.value}>
        {tab.value === "Plans" && (
          <>
            <div data-figure="Lanes">
              {teams.map((_, team) => (
                <Team player={player} teams={teams} team={team} />
              ))}
            </div>
            {inspection.notices.length > 0 && <h2>Why this agent's team has no plan</h2>}
            {inspection.notices.map((notice) => (
              <p class="notice">
                <Icon name="warning" /> {notice}
              </p>
            ))}
            <Facts groups={inspection.facts} />
          </>
        )}
        {tab.value === "Story" && <Story player={player} told={story} teams={teams} />}
        {tab.value === "Plots" && <Plots exploration={exploration} isScripted={script !== null} />}
      </div>
    </>
  );
}
