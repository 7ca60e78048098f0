import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Pseudocode } from "../../generated/Pseudocode";
import { keepInSight } from "../../inspectors/Row";
import { useFollowing } from "./following";

interface Props {
  code: Pseudocode;
  /** Of the other panel. */
  name: string;
  picked: number | null;
  children: ComponentChildren;
}

/** The pseudocode and a panel of details: both if there is room, and else one at a time. */
export function Sides({ code: { title, lines, lit }, name, picked, children }: Props): JSX.Element {
  const showsCode = useSignal(true);
  const listing = useFollowing((frame) => keepInSight(frame.querySelector("[aria-current]")), [lit]);
  useLayoutEffect(() => void (showsCode.value &&= picked === null), [picked]);
  return (
    <div class="sides" data-shows={showsCode.value ? "code" : "details"}>
      <div class="choice" role="group" aria-label="Panel">
        {[title, name].map((text, place) => (
          <button
            type="button"
            aria-pressed={showsCode.value === !place}
            onClick={() => (showsCode.value = !place)}
          >
            {text}
          </button>
        ))}
      </div>
      <div ref={listing} class="listing scrolls steps" role="group" aria-label="Pseudocode" tabIndex={0}>
        <h2>{title}</h2>
        <ol>
          {lines.map((line, place) => (
            <li aria-current={place === lit ? "step" : undefined} style={{ "--indent": line.search(/\S/) }}>
              {line}
            </li>
          ))}
        </ol>
      </div>
      <div class="particulars scrolls" role="group" aria-label="Details" tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
