import type { JSX } from "preact";
import { Icon, type IconName } from "../app/Icon";
import type { PhasedPlan } from "../generated/PhasedPlan";
import type { RuleRow } from "../generated/RuleRow";
import type { Token } from "../generated/Token";
import type { Player } from "../timeline/player";
import { Row } from "./Row";

const icons: Record<RuleRow["state"], IconName> = {
  active: "play",
  preactive: "ring",
  inactive: "minus",
  suspended: "pause",
};

export function Rules({ player, plans }: { player: Player; plans: PhasedPlan[] }): JSX.Element {
  return (
    <>
      {plans.map(({ name, phases, phase, releaser, rules }) => (
        <>
          <h2>
            Plan <code>{name}</code>
          </h2>
          <ol class="phases" aria-label="Phases">
            {phases.map((each) => (
              <li aria-current={each === phase}>{each}</li>
            ))}
          </ol>
          <p class="releaser">
            <Condition word="while" tokens={releaser} />
          </p>
          <ul class="rows rules" aria-label="Rules">
            {rules.map((rule) => (
              <li>
                <Rule player={player} rule={rule} />
              </li>
            ))}
          </ul>
        </>
      ))}
    </>
  );
}

function Rule({ player, rule }: { player: Player; rule: RuleRow }): JSX.Element {
  const { name, state, priority, flags, releaser, does, why, depth, lines } = rule;
  return (
    <Row {...{ player, lines, state, depth }} icon={icons[state]} isCurrent={state === "active"} title={why}>
      <span class="name">{name}</span>
      <span class="aside">
        <span aria-hidden="true">{state} · </span>
        {[...flags, `priority ${priority}`].join(" · ")}
      </span>
      <span class="more">
        <Condition word="if" tokens={releaser} />
      </span>
      <span class="more">
        <span class="word">do</span> <code>{does}</code>
      </span>
    </Row>
  );
}

function Condition({ word, tokens }: { word: string; tokens: Token[] }): JSX.Element {
  return (
    <>
      <span class="word">{word}</span>
      {tokens.map(({ text, holds }) =>
        holds === null ? (
          <span class="word">{text}</span>
        ) : (
          <span class={`chip ${holds ? "true" : "false"}`}>
            <Icon name={holds ? "check" : "close"} />
            {text}
            <span class="unseen"> is {String(holds)}</span>
          </span>
        ),
      )}
    </>
  );
}
