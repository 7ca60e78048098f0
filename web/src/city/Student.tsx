import type { JSX } from "preact";
import type { Choice } from "../generated/Choice";
import { Options } from "../inspectors/Options";
import type { Player } from "../timeline/player";
import { Day } from "./Day";
import { Sliders } from "./Sliders";
import { clock } from "./words";

/** The inspected student: their needs, their day, their last choice, and what it rests on. */
export function Student({ player }: { player: Player }): JSX.Element | null {
  const view = player.session.view.value;
  if (view?.outline.scenery.world !== "city" || !view.moment.portrait) return null;
  const { portrait, choice, tick, agent, inspection } = view.moment;
  const places = view.outline.scenery.data.places.map(({ name }) => name);
  return (
    <div class="detail student scrolls" tabIndex={0} role="group" aria-label="Student">
      <dl class="needs">
        <dt>Money</dt>
        <dd>{portrait.money}</dd>
        <dt>Hunger</dt>
        <dd class="hunger">
          <span class="bar" style={{ "--share": portrait.hunger / 100 }} />
          <span>{portrait.hunger < 100 ? `${portrait.hunger}%` : "Hungry"}</span>
        </dd>
      </dl>
      <Day portrait={portrait} runStarts={portrait.now - tick} places={places} />
      {inspection.detail.engine === "htn" && <LastChoice choice={choice} start={portrait.now - tick} />}
      <Sliders player={player} student={agent} tastes={portrait.tastes} places={places} />
    </div>
  );
}

/** Only an HTN scores its options. `start` is the minute of tick 0. */
function LastChoice({ choice, start }: { choice: Choice | null; start: number }): JSX.Element {
  return (
    <>
      <h2>
        Last choice
        {choice && (
          <small>
            <code>{choice.task}</code> at {clock(start + choice.tick)}
          </small>
        )}
      </h2>
      <div class="choice">
        {choice ? (
          <Options options={choice.options} depth={0} />
        ) : (
          <p class="empty">None has been scored yet.</p>
        )}
      </div>
    </>
  );
}
