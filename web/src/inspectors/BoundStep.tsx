import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import type { BoundStep as Step } from "../generated/BoundStep";
import type { Player } from "../timeline/player";
import { progressIcons, Row } from "./Row";
import "./bound-step.css";

/** A step that a binding ties to the stage: its status, its verbs, and the present value of its test. */
export function BoundStep({ player, step }: { player: Player; step: Step }): JSX.Element {
  const { status, verbs, tests } = step;
  const statuses = ["ready", "executing", status === "failed" ? "failed" : "completed"];
  return (
    <section class="bound-step" aria-label="Binding">
      <ol class="statuses" aria-label="Status">
        {statuses.map((each) => (
          <li class={each} aria-current={each === status && "step"}>
            {each === "failed" && <Icon name="warning" />}
            {each}
          </li>
        ))}
      </ol>
      {verbs.map(({ text, progress, lines }, at) => (
        <Row {...{ player, lines }} state={progress} icon={progressIcons[progress]} isCurrent={false}>
          <code class="name task">
            <span class="key">{at === 0 ? "do" : "then"}</span> {text}
          </code>
        </Row>
      ))}
      {tests.map(({ text, holds, lines }, at) => (
        <Row {...{ player, lines }} state="test" icon={holds ? "check" : "help"} isCurrent={false}>
          <code class="name task">
            <span class="key">{at === 0 ? "until" : "and"}</span> {text}
          </code>
          <span class="aside number">
            <span class={`chip ${holds}`}>{String(holds)}</span>
          </span>
        </Row>
      ))}
      {status === "failed" && (
        <p class="advice">Mend the binding or the action. A disturbance tries again.</p>
      )}
    </section>
  );
}
