import type { JSX } from "preact";
import type { IconName } from "../../app/Icon";
import type { Deed } from "../../generated/Deed";
import type { PartRow } from "../../generated/PartRow";
import type { RuleRow } from "../../generated/RuleRow";
import type { Player } from "../../timeline/player";
import { Row } from "../Row";
import { Condition } from "./Condition";

const icons: Record<RuleRow["state"], IconName> = {
  active: "play",
  preactive: "ring",
  inactive: "minus",
  suspended: "pause",
};

interface RulesProps {
  player: Player;
  rules: RuleRow[];
  /** Keeps the running rule in sight. */
  follows: boolean;
}

/** A rule that is picked says why it runs or does not, for as long as it stays picked. */
export function Rules({ player, rules, follows }: RulesProps): JSX.Element {
  const asked = player.layout.rule;
  return (
    <ul class="rows rules" aria-label="Rules" data-figure="Rules">
      {rules.map((rule) => {
        const [{ name, state, depth, lines, why }, isOpen] = [rule, asked.value === rule.name];
        return (
          <li>
            <Row
              {...{ player, lines, state, depth, isOpen, follows }}
              icon={icons[state]}
              isCurrent={state === "active"}
              onPick={() => (asked.value = isOpen ? null : name)}
            >
              <RuleBody rule={rule} status={state} />
              {isOpen && <span class="why">{why}</span>}
            </Row>
          </li>
        );
      })}
    </ul>
  );
}

export function RuleBody({ rule, status }: { rule: RuleRow; status: string }): JSX.Element {
  const { name, priority, flags, timer, releaser, does } = rule;
  return (
    <>
      <span class="name">{name}</span>
      <span class="aside">
        <span aria-hidden="true">{status && `${status} · `}</span>priority {priority}
      </span>
      <span class="more">
        <Condition word="if" expression={releaser} />
      </span>
      <span class="more">
        <span class="word">do</span> <Deeds deeds={does} />
      </span>
      {flags.length > 0 && (
        <span class="more flags">
          {flags.map((flag) => (
            <span class="badge">{flag}</span>
          ))}
          {timer && (
            <span class="timer">
              <i style={{ "--left": `${(100 * timer[0]) / timer[1]}%` }} />
              {timer[0]} of {timer[1]} ticks left
            </span>
          )}
        </span>
      )}
    </>
  );
}

export function Parts({ player, parts }: { player: Player; parts: PartRow[] }): JSX.Element | null {
  if (parts.length === 0) return null;
  return (
    <ul class="rows parts" aria-label="Other phases">
      {parts.map(({ name, condition, does, lines }) => {
        const isCurrent = does.some(({ isRunning }) => isRunning);
        return (
          <li>
            <Row
              {...{ player, lines, isCurrent }}
              state={isCurrent ? "active" : "inactive"}
              icon={isCurrent ? "play" : "minus"}
            >
              <span class="more">
                <span class="name">{name}</span>
                {condition && <Condition word="on" expression={condition} />}
                <Deeds deeds={does} />
              </span>
            </Row>
          </li>
        );
      })}
    </ul>
  );
}

function Deeds({ deeds }: { deeds: Deed[] }): JSX.Element {
  return (
    <>
      {deeds.map(({ text, isRunning }, index) => (
        <>
          {index > 0 && <span class="word">then</span>}
          <code aria-current={isRunning}>{text}</code>
        </>
      ))}
    </>
  );
}
