import type { JSX } from "preact";
import type { TaskRow } from "../generated/TaskRow";
import type { Player } from "../timeline/player";
import { Options } from "./Options";
import { progressIcons, Row } from "./Row";
import "./acting.css";

const ASIDES = { planned: null, pause: "the rest is planned here", unplanned: "not planned yet" };

export function Decomposition({ player, tasks }: { player: Player; tasks: TaskRow[] }): JSX.Element {
  return (
    <ol class="rows" aria-label="Decomposition" data-figure="Decomposition">
      {tasks.map(({ text, depth, method, progress, kind, choice, clauses, options, lines }, index) => (
        <li key={`${index} ${text}`}>
          <Row
            {...{ player, lines, depth }}
            state={kind === "planned" ? progress : kind}
            icon={kind === "pause" ? "pause" : progressIcons[progress]}
            isCurrent={progress === "current" && method === null}
            follows
          >
            <code class={method === null && kind === "planned" ? "name" : "name task"}>{text}</code>
            <span class="aside">
              {method ?? ASIDES[kind]}
              {choice !== null && ` · ${choice}`}
            </span>
            {clauses.length > 0 && progress !== "done" && (
              <span class="more">
                {clauses.map((clause) => (
                  <span class="chip">{clause}</span>
                ))}
              </span>
            )}
          </Row>
          {progress === "current" && options.length > 0 && <Options options={options} depth={depth} />}
        </li>
      ))}
    </ol>
  );
}

/** What holds of an HTN plan as a whole. */
export function Standing({ record, assumed }: { record: string | null; assumed: string[] }): JSX.Element {
  return (
    <>
      {record !== null && (
        <p class="standing">
          Method traversal record <span class="chip">{record}</span>
        </p>
      )}
      {assumed.length > 0 && (
        <p class="standing">
          Assumed until the plan ends
          {assumed.map((fact) => (
            <span class="chip">{fact}</span>
          ))}
        </p>
      )}
    </>
  );
}
