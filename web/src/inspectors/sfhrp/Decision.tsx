import type { JSX } from "preact";
import type { IconName } from "../../app/Icon";
import type { RuleRow } from "../../generated/RuleRow";
import type { Ruling } from "../../generated/Ruling";
import type { Inside, Player } from "../../timeline/player";
import { Row } from "../Row";
import { RuleBody } from "./Rules";
import type { Mind } from "./Watch";

const icons: Record<Ruling["finding"], IconName> = {
  candidate: "check",
  "no candidate": "close",
  chosen: "play",
  "passed over": "close",
};

/** Which action runs is the outcome, and is not known yet. */
const undecided = (rule: RuleRow): RuleRow => ({
  ...rule,
  does: rule.does.map((deed) => ({ ...deed, isRunning: false })),
});

/** The tree in the middle of a decision: what has been found of each rule so far. */
export function Decision({
  player,
  mind,
  inside,
}: {
  player: Player;
  mind: Mind;
  inside: Inside;
}): JSX.Element | null {
  const rulings = inside.thoughts.map(({ ruling }) => ruling);
  const past = rulings.slice(0, inside.index + 1);
  const topic = (past.findLast(Boolean) ?? rulings.find(Boolean))?.rule;
  const plan = mind.plans.find(({ rules }) => rules.some(({ name }) => name === topic));
  if (!plan) return null;
  return (
    <ul class="rows rules decision scrolls" aria-label="Rules">
      {plan.rules.map((rule) => {
        const finding = past.findLast((ruling) => ruling?.rule === rule.name)?.finding;
        return (
          <li>
            <Row
              player={player}
              lines={rule.lines}
              depth={rule.depth}
              state={finding ?? "untested"}
              icon={finding ? icons[finding] : "minus"}
              isCurrent={past.at(-1)?.rule === rule.name}
              follows
            >
              <RuleBody rule={undecided(rule)} status={finding ?? ""} />
            </Row>
          </li>
        );
      })}
    </ul>
  );
}
