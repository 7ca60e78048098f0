import type { JSX } from "preact";
import type { SearchGraph } from "../../generated/SearchGraph";
import type { SearchList } from "../../generated/SearchList";
import type { SearchNode } from "../../generated/SearchNode";
import type { Player } from "../../timeline/player";
import { Drawing, box, pick, walk } from "./Drawing";
import { TAGS, edge, isDropped, layOut, values } from "./layout";
import { NodeDetail, nameOf } from "./NodeDetail";
import { Sides } from "./Sides";
import "./search.css";

interface Props {
  player: Player;
  graph: SearchGraph;
}

/** A search that makes nodes, at one step. */
export function Search({ player, graph }: Props): JSX.Element {
  const { nodes, current, detail, open, closed, total } = graph;
  const { placed, width, height } = layOut(nodes);
  const { picked } = player.stepper.look;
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
    <div class="searching">
      <div class="main">
        {nodes.length === 0 ? (
          <p class="drawing empty">The round has no nodes yet.</p>
        ) : (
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
                onClick={() => pick(player, node.id)}
              >
                <span class="action">{node.action || (detail?.isBackward ? "goal" : "start")}</span>
                <span>
                  <Badge node={node} />
                  {node.hidden > 0 && <span class="more">+{node.hidden}</span>}
                </span>
              </button>
            ))}
          </Drawing>
        )}
        {open ? (
          <Queue player={player} name="Open" list={open} />
        ) : (
          <p class="queue">
            <b>Open</b> <small>actions wait in five queues; a node is made at its turn</small>
          </p>
        )}
        <Queue player={player} name="Closed" list={closed} />
      </div>
      <Sides code={graph.code} name={detail ? nameOf(detail.node) : "Node"} picked={picked}>
        {detail && <NodeDetail detail={detail} />}
      </Sides>
    </div>
  );
}

function describe(node: SearchNode): string {
  const fate = isDropped(node) ? "" : node.fate.replace("-", " ");
  const more = node.hidden > 0 ? `${node.hidden} more successors` : "";
  const numbers = values(node).map((pair) => pair.join("="));
  return [nameOf(node), fate, node.action, ...numbers, more].filter(Boolean).join(", ");
}

function Badge({ node }: { node: SearchNode }): JSX.Element {
  const { fate, number } = node;
  return (
    <span class="badge-of" data-fate={fate}>
      {isDropped(node) ? <span>{number === null ? "×" : `= ${number}`}</span> : <b>{number}</b>}
      {values(node).map(([name, value]) => (
        <span>
          <i>{name}</i>
          {value}
        </span>
      ))}
      {TAGS[fate] && <span class="tag">{TAGS[fate]}</span>}
    </span>
  );
}

function Queue({ player, name, list }: { player: Player; name: string; list: SearchList }): JSX.Element {
  const { first, length, order } = list;
  return (
    <div class="queue">
      <span>
        <b>
          {name} {length.toLocaleString("en")}
        </b>
        <small>{order}</small>
      </span>
      <ol class="scrolls steps" aria-label={`${name} list`} onKeyDown={walk}>
        {first.map((node, place) => (
          <li key={node.id}>
            <button
              type="button"
              title={node.action}
              aria-label={describe(node)}
              aria-pressed={node.id === player.stepper.look.picked}
              tabIndex={place === 0 ? 0 : -1}
              onClick={() => pick(player, node.id)}
            >
              <Badge node={node} />
            </button>
          </li>
        ))}
        {length > first.length && <li class="more">+{(length - first.length).toLocaleString("en")}</li>}
      </ol>
    </div>
  );
}
