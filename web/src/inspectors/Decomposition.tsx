import type { JSX } from "preact";
import type { OptionRow } from "../generated/OptionRow";
import type { TaskRow } from "../generated/TaskRow";
import type { Term } from "../generated/Term";
import type { Player } from "../timeline/player";
import { indent, progressIcons, Row } from "./Row";

export function Decomposition({ player, tasks }: { player: Player; tasks: TaskRow[] }): JSX.Element {
  return (
    <ol class="rows" aria-label="Decomposition">
      {tasks.map(({ text, depth, method, progress, options, lines }, index) => (
        <li key={`${index} ${text}`}>
          <Row
            {...{ player, lines, depth }}
            state={progress}
            icon={progressIcons[progress]}
            isCurrent={progress === "current" && method === null}
            follows
          >
            <code class={method === null ? "name" : "name task"}>{text}</code>
            <span class="aside">{method}</span>
          </Row>
          {progress === "current" && options.length > 0 && <Options options={options} depth={depth} />}
        </li>
      ))}
    </ol>
  );
}

/** Each option opens to show how its score came about. */
function Options({ options, depth }: { options: OptionRow[]; depth: number }): JSX.Element {
  const top = Math.max(1, ...options.map(({ score }) => score.value));
  return (
    <div class="options" style={indent(depth)} role="group" aria-label="Scores">
      {options.map(({ text, chosen, score }, rank) => (
        <details
          key={options.findIndex((each) => each.text === text) === rank ? text : rank}
          class={chosen ? "chosen" : ""}
        >
          <summary>
            <code>{text}</code>
            {chosen && <span class="unseen">, chosen</span>}
            <span class="bar" style={{ "--share": Math.max(0, score.value) / top }} />
            <data>{rounded(score.value)}</data>
          </summary>
          <Terms terms={[score]} />
        </details>
      ))}
    </div>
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
