import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Detail } from "../../generated/Detail";
import type { FactGroup } from "../../generated/FactGroup";
import type { Player } from "../../timeline/player";
import { Facts } from "../Facts";
import { Condition } from "./Condition";
import { PhaseDiagram } from "./PhaseDiagram";
import { Plans, Stack } from "./Plans";
import { Parts, Rules } from "./Rules";

export type Mind = Extract<Detail, { engine: "sfhrp" }>;

/** One plan in full: the one that was picked, or else the one that runs or ran last. */
export function Watch({
  player,
  mind,
  facts,
}: {
  player: Player;
  mind: Mind;
  facts: FactGroup[];
}): JSX.Element {
  const picked = player.layout.plan;
  const named = (wanted: string | null | undefined): Mind["plans"][number] | undefined =>
    mind.plans.find(({ name }) => name === wanted);
  const plan =
    named(picked.value) ??
    named(mind.stack.at(-1)) ??
    mind.plans.reduce((latest, each) => (each.since > latest.since ? each : latest));
  const wantsDiagram = useSignal<boolean | null>(null);
  // A lone plan that is only a tree of rules seldom leaves execution.
  const hasDiagram = wantsDiagram.value ?? (mind.plans.length > 1 || plan.parts.length > 0);
  return (
    <div class="detail watch scrolls" tabIndex={0} role="group" aria-label="Reasons">
      {mind.plans.length > 1 && (
        <>
          <Plans player={player} mind={mind} picked={picked} />
          <Stack mind={mind} />
        </>
      )}
      <h2>
        Plan <code>{plan.name}</code>
        <button
          type="button"
          class="link"
          aria-expanded={hasDiagram}
          onClick={() => (wantsDiagram.value = !hasDiagram)}
        >
          {hasDiagram ? "Hide phases" : "Show phases"}
        </button>
      </h2>
      {named(picked.value) && (
        <p class="why">
          {plan.why}{" "}
          <button type="button" class="link" onClick={() => (picked.value = null)}>
            Follow the running plan
          </button>
        </p>
      )}
      <p class="releaser">
        <Condition word="while" expression={plan.releaser} />
      </p>
      {hasDiagram && <PhaseDiagram plan={plan} />}
      <Rules player={player} rules={plan.rules} follows={!hasDiagram} />
      {plan.isCut && <p class="empty">Of the other rules, only those that run are listed.</p>}
      <Parts player={player} parts={plan.parts} />
      <Facts groups={facts} />
    </div>
  );
}
