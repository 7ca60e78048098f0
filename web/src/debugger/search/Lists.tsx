import type { ComponentChildren, JSX } from "preact";
import type { SearchList } from "../../generated/SearchList";
import type { SearchWaiting } from "../../generated/SearchWaiting";
import type { Player } from "../../timeline/player";
import { Badge, describe } from "./Badge";
import { pick, walk } from "./Drawing";

interface Props {
  name: string;
  order: string;
  length: number;
  /** The first few. */
  children: ComponentChildren[];
}

function Strip({ name, order, length, children }: Props): JSX.Element {
  return (
    <div class="queue">
      <span>
        <b>
          {name} {length.toLocaleString("en")}
        </b>
        <small>{order}</small>
      </span>
      <ol class="scrolls steps" aria-label={`${name} list`} onKeyDown={walk}>
        {children}
        {length > children.length && <li class="more">+{(length - children.length).toLocaleString("en")}</li>}
      </ol>
    </div>
  );
}

/** The open or the closed nodes. */
export function Queue({
  player,
  name,
  list,
}: {
  player: Player;
  name: string;
  list: SearchList;
}): JSX.Element {
  return (
    <Strip name={name} order={list.order} length={list.length}>
      {list.first.map((node, place) => (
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
    </Strip>
  );
}

/** What a lazy search has in place of open nodes. Picking an action picks the node that it would be taken in. */
export function Waiting({ player, list }: { player: Player; list: SearchWaiting }): JSX.Element {
  return (
    <Strip name="Waiting" order="◆ preferred first" length={list.length}>
      {list.first.map(({ text, isPreferred, node, number, h }, place) => (
        <li key={`${node} ${text}`}>
          <button
            type="button"
            aria-label={`${text} from node ${number}, h=${h}${isPreferred ? ", preferred" : ""}`}
            tabIndex={place === 0 ? 0 : -1}
            onClick={() => pick(player, node)}
          >
            <span class="badge-of" data-fate="open">
              <b>{number}</b>
              {isPreferred && "◆ "}
              {text}
            </span>
          </button>
        </li>
      ))}
    </Strip>
  );
}
