import type { JSX } from "preact";
import { Icon } from "../../app/Icon";
import { Lazy } from "../../app/Lazy";
import type { Player } from "../../timeline/player";
import { Notices } from "../Notices";
import { Plan } from "../Plan";
import { type Guidance, guidanceOf, playPlan, startAfresh } from "./steering";

interface Props {
  player: Player;
  detail: Guidance;
  notices: string[];
}

/** The steps that the user or a saved plan has chosen. */
export function Guided({ player, detail, notices }: Props): JSX.Element {
  return (
    <>
      <h2>{detail.script === null ? "Steps so far" : "Plan"}</h2>
      <Notices notices={notices} />
      {detail.steps.length === 0 && <p class="empty">There are no steps to take.</p>}
      <Plan player={player} steps={detail.steps} />
    </>
  );
}

/** Says who has taken the planner's place, if anyone has, and offers the way back. */
export function Lead({ player }: { player: Player }): JSX.Element | null {
  const script = guidanceOf(player.session.view.value)?.script;
  if (script === undefined) return null;
  return (
    <p class="lead">
      {script === null ? (
        <span>Picked by hand</span>
      ) : (
        <Lazy load={() => import("./panels")}>
          {({ PlanPicker }) => (
            <PlanPicker player={player}>
              <code title={script}>{script}</code>
            </PlanPicker>
          )}
        </Lazy>
      )}
      <button
        type="button"
        class="link"
        onClick={() => (script === null ? startAfresh(player) : playPlan(player, null))}
      >
        <Icon name="undo" /> {script === null ? "Drop the picks" : "Back to the planner"}
      </button>
    </p>
  );
}
