import type { JSX } from "preact";
import type { LimitingTerm } from "../generated/LimitingTerm";
import type { OptionRow } from "../generated/OptionRow";
import type { Term } from "../generated/Term";
import { indent } from "./Row";

/** A bar for each option, and what limits it. Each opens to show its whole formula. */
export function Options({ options, depth }: { options: OptionRow[]; depth: number }): JSX.Element {
  const top = Math.max(1, ...options.map(({ score }) => score.value));
  return (
    <div class="options" style={indent(depth)} role="group" aria-label="Scores">
      {options.map(({ text, chosen, score, limits }, rank) => (
        <details
          key={options.findIndex((each) => each.text === text) === rank ? text : rank}
          class={chosen ? "chosen" : ""}
        >
          <summary>
            <code>{text}</code>
            {chosen && <span class="unseen">, chosen</span>}
            <span class="bar" style={{ "--share": Math.max(0, score.value) / top }} />
            <data>{rounded(score.value)}</data>
            {limits && <Limits limits={limits} />}
          </summary>
          <Terms terms={[score]} />
        </details>
      ))}
    </div>
  );
}

function Limits({ limits }: { limits: LimitingTerm[] }): JSX.Element {
  return (
    <span class="limits">
      {limits.length === 0 ? "Nothing limits it" : "Limit: "}
      {limits.map(({ text, fault }, index) => (
        <>
          {index > 0 && ", and "}
          <code>{text}</code> {fault}
        </>
      ))}
    </span>
  );
}

function Terms({ terms }: { terms: Term[] }): JSX.Element {
  return (
    <ul class="terms">
      {terms.map(({ text, value, parts }) => (
        <li>
          <div>
            {parts.length > 0 ? <span>{text}</span> : <code>{text}</code>}
            <data>{rounded(value)}</data>
          </div>
          {parts.length > 0 && <Terms terms={parts} />}
        </li>
      ))}
    </ul>
  );
}

const rounded = (value: number): string => String(Number(value.toPrecision(3)));
