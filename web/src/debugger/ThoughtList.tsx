import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Thought } from "../generated/Thought";
import { indent, keepInSight } from "../inspectors/Row";
import type { Player } from "../timeline/player";

interface Props {
  player: Player;
  thoughts: Thought[];
  /** The steps of the first of those, and of the current one. */
  first: number;
  index: number;
}

export function ThoughtList({ player, thoughts, first, index }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => keepInSight(list.current?.querySelector("[aria-current=true]") ?? null), [thoughts]);
  return (
    <ol ref={list} class="thoughts rows scrolls" aria-label="Thoughts">
      {thoughts.map(({ sentence, depth }, offset) => (
        <li key={first + offset}>
          <button
            type="button"
            class={`row ${first + offset > index ? "later" : ""}`}
            style={indent(depth)}
            aria-current={first + offset === index}
            tabIndex={first + offset === index ? 0 : -1}
            onClick={() => player.showThought(first + offset)}
          >
            {sentence}
          </button>
        </li>
      ))}
    </ol>
  );
}
