import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Inside, Player } from "../timeline/player";
import { indent, keepInSight } from "./Row";

/** This many are listed on either side of the current thought. */
const WINDOW = 60;

export function Thoughts({
  player,
  inside: { thoughts, index },
}: {
  player: Player;
  inside: Inside;
}): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => keepInSight(list.current?.querySelector("[aria-current=true]") ?? null),
    [index, thoughts],
  );
  const first = Math.max(0, index - WINDOW);
  return (
    <>
      <label class="thinking">
        <span>
          Thought {index + 1} of {thoughts.length}
        </span>
        <input
          type="range"
          min={0}
          max={thoughts.length - 1}
          value={index}
          onInput={(event) => player.showThought(event.currentTarget.valueAsNumber)}
        />
      </label>
      <ol ref={list} class="thoughts rows scrolls" aria-label="Thoughts">
        {thoughts.slice(first, index + WINDOW).map(({ sentence, depth }, offset) => (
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
    </>
  );
}
