import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { IconName } from "../../app/Icon";
import type { PhasedPlan } from "../../generated/PhasedPlan";
import type { Player } from "../../timeline/player";
import { Row } from "../Row";
import type { Mind } from "./Watch";

function standing({ phase, releaser }: PhasedPlan): { state: string; icon: IconName } {
  if (phase === "switched") return { state: "suspended", icon: "pause" };
  if (phase !== "finish") return { state: "active", icon: "play" };
  return releaser.holds ? { state: "preactive", icon: "ring" } : { state: "inactive", icon: "minus" };
}

export function Plans({
  player,
  mind,
  picked,
}: {
  player: Player;
  mind: Mind;
  picked: Signal<string | null>;
}): JSX.Element {
  return (
    <ul class="plans" aria-label="Plans, highest first">
      {mind.plans.map((plan) => {
        const [{ name, lines, why }, { state, icon }] = [plan, standing(plan)];
        const isOpen = picked.value === name;
        return (
          <li key={name}>
            <Row
              {...{ player, lines, state, icon, isOpen }}
              title={why}
              isCurrent={state === "active"}
              onPick={() => (picked.value = isOpen ? null : name)}
            >
              <span class="name">{name}</span>
            </Row>
          </li>
        );
      })}
    </ul>
  );
}

/** The running plan, on those that it has suspended. */
export function Stack({ mind: { stack, plans } }: { mind: Mind }): JSX.Element {
  return (
    <div class="stack">
      <span class="word">Stack</span>
      <ol aria-label="Stack of plans, from the bottom">
        {stack.map((name, level) => {
          const [plan, isTop] = [plans.find((each) => each.name === name), level === stack.length - 1];
          return (
            <li aria-current={isTop}>
              <strong>{name}</strong>
              <small>{isTop ? plan?.phase : `left in ${plan?.returnsTo ?? ""}`}</small>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
