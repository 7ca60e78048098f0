import type { JSX } from "preact";
import type { IconName } from "../app/Icon";
import type { GoalRow } from "../generated/GoalRow";
import type { GoalState } from "../generated/GoalState";
import type { Player } from "../timeline/player";
import { Row } from "./Row";

const icons: Record<GoalState, IconName> = {
  pursued: "play",
  searching: "dot",
  waiting: "ring",
  closed: "minus",
};

export function Goals({ player, goals }: { player: Player; goals: GoalRow[] }): JSX.Element | null {
  if (goals.length === 0) return null;
  return (
    <>
      <h2>Goals, by priority</h2>
      <ol class="rows goals" aria-label="Goals">
        {goals.map(({ name, state, why, lines }) => (
          <li>
            <Row
              {...{ player, lines, state }}
              icon={icons[state]}
              isCurrent={state === "pursued"}
              title={why}
            >
              <span class="name">{name}</span>
              <span class="aside">{why}</span>
            </Row>
          </li>
        ))}
      </ol>
    </>
  );
}
