import type { JSX } from "preact";
import type { StepRow } from "../generated/StepRow";
import type { Player } from "../timeline/player";
import { progressIcons, Row } from "./Row";

/** Each step that is still to come shows the facts that it changes. */
export function Plan({ player, steps }: { player: Player; steps: StepRow[] }): JSX.Element {
  const hasFailed = player.session.view.value?.moment.inspection.binding?.status === "failed";
  return (
    <ol class="rows" aria-label="Plan">
      {steps.map(({ number, text, progress, adds, deletes, lines }) => (
        <li key={`${number} ${text}`}>
          <Row
            {...{ player, lines }}
            state={hasFailed && progress === "current" ? "failed" : progress}
            icon={hasFailed && progress === "current" ? "close" : progressIcons[progress]}
            isCurrent={progress === "current"}
            follows
          >
            <code class="name">{text}</code>
            <span class="aside number">{number}</span>
            {progress !== "done" && <Changes adds={adds} deletes={deletes} />}
          </Row>
        </li>
      ))}
    </ol>
  );
}

export function Changes({ adds, deletes }: { adds: string[]; deletes: string[] }): JSX.Element {
  return (
    <span class="more">
      {adds.map((fact) => (
        <span class="chip added">+ {fact}</span>
      ))}
      {deletes.map((fact) => (
        <span class="chip deleted">− {fact}</span>
      ))}
    </span>
  );
}
