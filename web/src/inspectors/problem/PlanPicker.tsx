import type { JSX } from "preact";
import type { Player } from "../../timeline/player";
import { engines } from "../../workers/engines";
import { runOf, useAnswer } from "./asking";
import { playPlan } from "./steering";

interface Props {
  player: Player;
  /** Shown while there is nothing else to choose. */
  children?: JSX.Element;
}

/** The scenario's saved plans. */
export function PlanPicker({ player, children }: Props): JSX.Element | null {
  const files = useAnswer(
    () => engines.call("listPlans", player.session.scenario.peek()).catch(() => null),
    [runOf(player)],
  );
  if (!files || files.names.every((name) => name === files.chosen)) return children ?? null;
  return (
    <select
      aria-label="Plan to play"
      value={files.chosen ?? ""}
      onChange={({ currentTarget }) => playPlan(player, currentTarget.value || null)}
    >
      <option value="">The planner's own</option>
      {files.names.map((name) => (
        <option value={name}>{name}</option>
      ))}
    </select>
  );
}
