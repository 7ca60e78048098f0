import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../../app/Icon";
import { counted } from "../../app/words";
import type { Choices } from "../../generated/Choices";
import type { Player } from "../../timeline/player";
import { Facts } from "../Facts";
import { Notices } from "../Notices";
import { Changes } from "../Plan";
import { ActionList } from "./ActionList";
import { Beside, Estimate, Hint } from "./Advice";
import { runOf, useAnswer, useReply } from "./asking";
import { guidanceOf, handBack, pick, savePlan } from "./steering";
import { FIELD, WhyNot } from "./WhyNot";

/** The user takes the planner's place. */
export function ByHand({ player }: { player: Player }): JSX.Element | null {
  const offer = useAnswer(() => player.session.questions.ask("offer"), [runOf(player)]);
  if (offer === undefined) return null;
  if (offer === null) {
    return (
      <p class="about">
        Actions can be picked by hand in PDDL, the textbook's notation and HDDL, but not in JSHOP2.
      </p>
    );
  }
  const [isClassical, isByHand] = [
    offer.never !== null,
    guidanceOf(player.session.view.value)?.script === null,
  ];
  if (isByHand) return <Picking player={player} isClassical={isClassical} sample={offer.sampleStep} />;
  // The buttons go, so the focus moves to what stays.
  const takeOver = (button: HTMLElement, tick?: number): void => {
    button.closest<HTMLElement>(".scrolls")?.focus();
    void pick(player, "", tick);
  };
  return (
    <>
      <p class="about">
        Be the planner: pick each action yourself, and see what it changes.{" "}
        {!isClassical && "In a hierarchy you pick primitive actions, with no methods, estimates or hints."}
      </p>
      <p class="buttons">
        <button type="button" class="primary" onClick={(event) => takeOver(event.currentTarget, 0)}>
          Plan from the start
        </button>
        <button type="button" class="outlined" onClick={(event) => takeOver(event.currentTarget)}>
          Take over here
        </button>
      </p>
      <WhyNot player={player} sample={offer.sampleStep} onTake={(step) => void pick(player, step)} />
    </>
  );
}

interface Props {
  player: Player;
  isClassical: boolean;
  sample: string;
}

function Picking({ player, isClassical, sample }: Props): JSX.Element | null {
  const { questions, view } = player.session;
  const [filter, setFilter] = useState("");
  const [pages, setPages] = useState<number[]>([]);
  const { answer: choices, progress } = useReply(
    () => questions.ask("choices", filter, pages),
    [view.value, filter, pages],
  );
  const [hintedAt, setHintedAt] = useState<string | null>(null);
  const pickedFrom = useRef<string | null>(null);
  if (!choices || !view.value) return progress === null ? null : <p class="about">Listing the actions…</p>;

  const { moment } = view.value;
  const { last, goals, steps, cost } = choices;
  const pickedAt = guidanceOf(view.value)?.pickedAt ?? null;
  const isAtGoal = goals.length > 0 && goals.every(({ holds }) => holds);
  const place = [steps, last?.text, "disturbances" in moment.frame && moment.frame.disturbances].join();
  const take = (step: string): void => {
    // A second click may come before the list has caught up with the first.
    if (pickedFrom.current === place) return;
    pickedFrom.current = place;
    setPages([]);
    void pick(player, step).then(() => pickedFrom.current === place && (pickedFrom.current = null));
  };
  return (
    <>
      <p class="buttons">
        <button
          type="button"
          class="outlined"
          aria-disabled={pickedAt === null}
          onClick={() => pickedAt !== null && void pick(player, "", pickedAt)}
        >
          Undo
        </button>
        {isClassical && (
          <button type="button" class="outlined" onClick={() => setHintedAt(place)}>
            Hint
          </button>
        )}
        <button type="button" class="outlined" onClick={() => document.getElementById(FIELD)?.focus()}>
          Why not?
        </button>
        <button
          type="button"
          class="outlined"
          title="The planner carries on from this state"
          onClick={({ currentTarget }) => {
            currentTarget.closest<HTMLElement>(".scrolls")?.focus();
            handBack(player);
          }}
        >
          Hand back
        </button>
      </p>
      <dl class="tally">
        <Figure name="Steps">{steps}</Figure>
        {cost !== null && <Figure name="Cost">{cost}</Figure>}
        {goals.length > 0 && (
          <Figure name="Goal">{`${goals.filter(({ holds }) => holds).length} of ${goals.length}`}</Figure>
        )}
        {isClassical && <Estimate player={player} />}
      </dl>
      {last && (
        <p class="last" role="group" aria-label="Last step">
          <code>{last.text}</code>
          {last.adds.length + last.deletes.length > 0 ? (
            <Changes {...last} />
          ) : (
            <span class="word">changes nothing</span>
          )}
        </p>
      )}
      <Notices notices={moment.inspection.notices} />
      <div aria-live="polite">
        {isAtGoal && <Reached player={player} choices={choices} isClassical={isClassical} />}
        {hintedAt === place && <Hint player={player} onTake={take} onCancel={() => setHintedAt(null)} />}
      </div>
      <ActionList {...{ choices, filter, pages }} onFilter={setFilter} onPages={setPages} onTake={take} />
      {goals.length > 0 && (
        <>
          <h2>Goal</h2>
          <p class="inset more">
            {goals.map(({ text, holds }) => (
              <span class={`chip ${holds ? "true" : ""}`}>
                <Icon name={holds ? "check" : "ring"} />
                <span class="unseen">{holds ? "holds" : "does not hold"}: </span>
                {text}
              </span>
            ))}
          </p>
        </>
      )}
      <WhyNot player={player} sample={sample} onTake={take} />
      <Facts groups={moment.inspection.facts} />
    </>
  );
}

function Figure({ name, children }: { name: string; children: string | number }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Reached({
  player,
  choices,
  isClassical,
}: Omit<Props, "sample"> & { choices: Choices }): JSX.Element {
  const text = useAnswer(() => player.session.questions.ask("writtenPlan"), [choices]);
  return (
    <div class="remark good">
      <strong>
        <Icon name="check" /> Goal reached in {counted(choices.steps, "step")}
        {choices.cost !== null && `, at a cost of ${choices.cost}`}
      </strong>
      {isClassical ? (
        <Beside player={player} />
      ) : (
        <p>Whether these steps also do the problem's tasks is not checked.</p>
      )}
      {text && (
        <button type="button" class="outlined" onClick={() => savePlan(player, text)}>
          Save as a plan
        </button>
      )}
    </div>
  );
}
