import type { JSX } from "preact";
import type { IconName } from "../../app/Icon";
import type { RuleRow } from "../../generated/RuleRow";
import type { Ruling } from "../../generated/Ruling";
import type { Player } from "../../timeline/player";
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

interface Props {
  player: Player;
  mind: Mind;
  /** Up to this step, and this step's own. */
  rulings: Ruling[];
  ruling: Ruling | null;
  /** A rule of the plan to show. */
  topic: string | null;
}

/** The tree in the middle of a decision: what has been found of each rule so far. */
export function Decision({ player, mind, rulings, ruling, topic }: Props): JSX.Element | null {
  const plan = mind.plans.find(({ rules }) => rules.some(({ name }) => name === topic));
  if (!plan) return null;
  return (
    <ul class="rows rules decision scrolls" aria-label="Rules">
      {plan.rules.map((rule) => {
        const finding = rulings.findLast((each) => each.rule === rule.name)?.finding;
        return (
          <li>
            <Row
              player={player}
              lines={rule.lines}
              depth={rule.depth}
              state={finding ?? "untested"}
              icon={finding ? icons[finding] : "minus"}
              isCurrent={ruling?.rule === rule.name}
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
