import type { JSX } from "preact";
import type { Player } from "../timeline/player";
import { Controls } from "./Controls";
import { Diagram } from "./Diagram";
import { Outcome } from "./Outcome";
import { Outline } from "./Outline";
import { Graphplan } from "./search/Graphplan";
import { Pair } from "./search/Pair";
import { Search } from "./search/Search";
import { ThoughtList } from "./ThoughtList";
import "./debugger.css";

/** One step of a tick's thinking. Each kind of picture has its own part. */
export function Debugger({ player }: { player: Player }): JSX.Element | null {
  const [step, isLarge] = [player.inside.value, player.layout.isLarge];
  if (!step) return null;
  const { picture } = step;
  return (
    <>
      <Controls player={player} step={step} isLarge={isLarge} />
      {picture.kind === "list" && <ThoughtList player={player} index={step.index} {...picture} />}
      {picture.kind === "graph" && <Search player={player} graph={picture} />}
      {picture.kind === "levels" && <Graphplan player={player} levels={picture} />}
      {picture.kind === "pair" && <Pair player={player} pair={picture} />}
      {picture.kind === "tree" && (
        <div class="decomposing">
          {isLarge.value && picture.above + picture.below === 0 ? (
            <Diagram player={player} tree={picture} />
          ) : (
            <Outline player={player} tree={picture} />
          )}
          <Outcome player={player} tree={picture} />
        </div>
      )}
    </>
  );
}
