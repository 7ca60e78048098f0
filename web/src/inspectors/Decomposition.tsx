import type { JSX } from "preact";
import type { TaskRow } from "../generated/TaskRow";
import type { Player } from "../timeline/player";
import { Options } from "./Options";
import { progressIcons, Row } from "./Row";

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
