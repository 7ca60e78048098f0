import type { JSX } from "preact";
import type { SearchNode } from "../../generated/SearchNode";
import { TAGS, isDropped, values } from "./layout";
import { nameOf } from "./NodeDetail";

export function describe(node: SearchNode): string {
  const fate = isDropped(node) ? "" : node.fate.replace("-", " ");
  const more = node.hidden > 0 ? `${node.hidden} more successors` : "";
  const numbers = values(node).map((pair) => pair.join("="));
  return [nameOf(node), fate, node.action, ...numbers, more].filter(Boolean).join(", ");
}

export function Badge({ node }: { node: SearchNode }): JSX.Element {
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
