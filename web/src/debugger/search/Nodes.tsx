import type { JSX } from "preact";
import type { SearchGraph } from "../../generated/SearchGraph";
import type { Player } from "../../timeline/player";
import { Badge, describe } from "./Badge";
import { Drawing, box, pick } from "./Drawing";
import { edge, isDropped, layOut } from "./layout";

interface Props {
  player: Player;
  graph: SearchGraph;
  lane?: number;
}

/** The window on a search's graph. */
export function Nodes({ player, graph, lane }: Props): JSX.Element {
  const { nodes, current, detail, total } = graph;
  if (nodes.length === 0) return <p class="drawing empty">The round has no nodes yet.</p>;
  const { placed, width, height } = layOut(nodes);
  const { look } = player.stepper;
  const picked = look.lane === lane ? look.picked : null;
  const drawn = nodes.filter((node) => !isDropped(node)).length;
  const isPlan = detail?.node.fate === "goal";
  const wires = [false, true].map((isOnPath) =>
    placed
      .filter(({ node }) => node.parent !== null && node.isOnPath === isOnPath)
      .map((each) => (
        <path
          d={edge(each)}
          class={`${isOnPath ? (isPlan ? "plan" : "path") : ""} ${isDropped(each.node) ? "dashed" : ""}`}
        />
      )),
  );
  const legend = (
    <>
      {(["open", "closed", "duplicate"] as const).map((fate) => (
        <span class="badge-of" data-fate={fate}>
          {fate}
        </span>
      ))}
      <small>
        {drawn < total
          ? `${drawn} of ${total.toLocaleString("en")} nodes`
          : graph.formula?.includes("+") && `f = ${graph.formula}`}
      </small>
    </>
  );
  return (
    <Drawing label="Search graph" moment={graph} ahead={0.1} {...{ width, height, wires, legend }}>
      {placed.map(({ node, ...place }) => (
        <button
          key={node.id}
          type="button"
          class={isDropped(node) ? "vertex dropped" : "vertex"}
          style={box(place)}
          aria-label={describe(node)}
          aria-current={node.id === current ? "step" : undefined}
          aria-pressed={node.id === picked}
          data-focus={node.id === detail?.node.id || undefined}
          tabIndex={node.id === detail?.node.id ? 0 : -1}
          onClick={() => pick(player, node.id, lane)}
        >
          <span class="action">{node.action || (detail?.isBackward ? "goal" : "start")}</span>
          <span>
            <Badge node={node} />
            {node.hidden > 0 && <span class="more">+{node.hidden}</span>}
          </span>
        </button>
      ))}
    </Drawing>
  );
}
