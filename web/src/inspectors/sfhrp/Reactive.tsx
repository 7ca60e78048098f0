import type { JSX } from "preact";
import { Lazy } from "../../app/Lazy";
import type { InspectorTab } from "../../app/view";
import { EarlierNotice, HotSwitch, useEarlier } from "../../editors/HotEdit";
import type { FactGroup } from "../../generated/FactGroup";
import type { Player } from "../../timeline/player";
import { Thoughts } from "../Thoughts";
import { toolOf, ToolTabs } from "../ToolTabs";
import { Decision } from "./Decision";
import { type Mind, Watch } from "./Watch";
import "./sfhrp.css";

interface Props {
  player: Player;
  mind: Mind;
  facts: FactGroup[];
}

/** The inspector of an SF-HRP agent. */
export function Reactive({ player, mind, facts }: Props): JSX.Element {
  const own: InspectorTab[] = player.session.isReadOnly ? ["watch", "profile"] : ["watch", "edit", "profile"];
  const isCity = player.session.view.value?.outline.scenery.world === "city";
  const tools: InspectorTab[] = isCity ? ["student", ...own, "attendance"] : own;
  const [tab, inside] = [toolOf(player.layout, tools), player.inside.value];
  if (inside) {
    return (
      <>
        <Thoughts player={player} />
        {inside.picture.kind === "list" && (
          <Decision player={player} mind={mind} {...inside.picture} ruling={inside.thought.ruling} />
        )}
      </>
    );
  }
  return (
    <>
      <ToolTabs layout={player.layout} tools={tools} />
      {tab === "watch" && <Watch player={player} mind={mind} facts={facts} />}
      {tab === "edit" && <Edit key={mind.file} player={player} file={mind.file} />}
      {tab === "profile" && <LateProfiler player={player} />}
      {(tab === "student" || tab === "attendance") && (
        <Lazy load={() => import("../../city/CityPanel")}>
          {({ CityTool }) => <CityTool player={player} tab={tab} />}
        </Lazy>
      )}
    </>
  );
}

function Edit({ player, file }: { player: Player; file: string }): JSX.Element {
  const earlier = useEarlier(player, file).value;
  return (
    <>
      <div class="editing" inert={earlier !== null}>
        <Lazy load={() => import("../../tree/TreeEditor")}>
          {({ TreeEditor }) => <TreeEditor player={player} file={file} />}
        </Lazy>
      </div>
      {earlier ? <EarlierNotice player={player} earlier={earlier} /> : <HotSwitch player={player} />}
    </>
  );
}

function LateProfiler({ player }: { player: Player }): JSX.Element {
  return (
    <Lazy load={() => import("../../profiler/Profiler")}>
      {({ Profiler }) => <Profiler player={player} />}
    </Lazy>
  );
}
