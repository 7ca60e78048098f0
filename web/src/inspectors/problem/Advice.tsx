import type { JSX } from "preact";
import type { Player } from "../../timeline/player";
import { runOf, useReply, useSearch } from "./asking";

/** The heuristic's value, as one of the figures of a tally. */
export function Estimate({ player }: { player: Player }): JSX.Element {
  const { questions, view } = player.session;
  const { answer, progress } = useReply(() => questions.ask("estimate"), [view.value]);
  const known = progress === null ? answer : null;
  return (
    <div title="The heuristic's estimate of the cost from here to the goal">
      <dt>Estimate{answer && `, ${answer.heuristic}`}</dt>
      <dd>
        {known?.now ?? "…"}{" "}
        {known?.before && <small>{known.before === known.now ? "as before" : `was ${known.before}`}</small>}
      </dd>
    </div>
  );
}

interface HintProps {
  player: Player;
  onTake: (step: string) => void;
  onCancel: () => void;
}

export function Hint({ player, onTake, onCancel }: HintProps): JSX.Element | null {
  const { answer, progress } = useSearch(player, () => player.session.questions.ask("hint"), [runOf(player)]);
  if (progress !== null) return <Searching states={progress} onCancel={onCancel} />;
  if (!answer) return null;
  const { sentence, step } = answer;
  return (
    <div class="remark" role="note" aria-label="Hint">
      <p>{sentence}</p>
      {step !== null && <Take step={step} onTake={onTake} />}
    </div>
  );
}

/** The button goes with the state that it was for, so the focus moves to what stays. */
export function Take({ step, onTake }: { step: string; onTake: (step: string) => void }): JSX.Element {
  return (
    <button
      type="button"
      class="outlined pick"
      onClick={({ currentTarget }) => {
        currentTarget.closest<HTMLElement>(".scrolls")?.focus();
        onTake(step);
      }}
    >
      Take {step}
    </button>
  );
}

/** How the planner's own plan compares. */
export function Beside({ player }: { player: Player }): JSX.Element {
  const { questions, view } = player.session;
  const { answer } = useSearch(player, () => questions.ask("besidePlanner"), [view.value]);
  return <p>{answer ?? "The planner is having a go…"}</p>;
}

export function Searching({ states, onCancel }: { states: number; onCancel: () => void }): JSX.Element {
  return (
    <div class="remark busy">
      <p>
        Searching… <span aria-hidden="true">{states > 0 && `${states.toLocaleString("en")} states`}</span>
      </p>
      <button type="button" class="outlined" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
