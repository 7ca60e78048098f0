import type { JSX } from "preact";
import type { SearchGraph } from "../../generated/SearchGraph";
import type { Player } from "../../timeline/player";
import { Queue, Waiting } from "./Lists";
import { NodeDetail, nameOf } from "./NodeDetail";
import { Nodes } from "./Nodes";
import { Sides } from "./Sides";
import "./search.css";

/** A search that makes nodes, at one step. */
export function Search({ player, graph }: { player: Player; graph: SearchGraph }): JSX.Element {
  const { code, detail, open, waiting, closed } = graph;
  return (
    <div class="searching">
      <div class="main">
        <Nodes player={player} graph={graph} />
        {open && <Queue player={player} name="Open" list={open} />}
        {waiting && <Waiting player={player} list={waiting} />}
        <Queue player={player} name="Closed" list={closed} />
      </div>
      <Sides code={code} name={detail ? nameOf(detail.node) : "Node"} picked={player.stepper.look.picked}>
        {detail && <NodeDetail detail={detail} />}
      </Sides>
    </div>
  );
}
