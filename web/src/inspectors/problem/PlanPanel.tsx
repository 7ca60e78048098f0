import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../app/Icon";
import { Told } from "../../app/Told";
import type { PlanVerdict } from "../../generated/PlanVerdict";
import type { Player } from "../../timeline/player";
import { runOf, useAnswer } from "./asking";
import { CausalLinks } from "./CausalLinks";
import { PlanPicker } from "./PlanPicker";
import { guidanceOf, savePlan } from "./steering";

/** The plan in hand with its causal links, and the way to other plans. */
export function PlanPanel({ player }: { player: Player }): JSX.Element | null {
  const { questions, view } = player.session;
  const [selected, setSelected] = useState<number | null>(null);
  const plan = useAnswer(() => questions.ask("planView", selected), [view.value, selected]);
  const text = useAnswer(() => questions.ask("writtenPlan"), [view.value]);
  const verdict = useAnswer(() => questions.ask("planVerdict"), [runOf(player)]);
  // While it plays, the selection follows the agent.
  useEffect(() => setSelected((old) => (player.isPlaying.value ? null : old)), [player.isPlaying.value]);
  if (plan === undefined) return null;
  const isSaved = typeof guidanceOf(view.value)?.script === "string";
  return (
    <>
      {verdict && isSaved && <Verdict player={player} verdict={verdict} />}
      <h2>
        Causal links
        {text && !isSaved && (
          <button
            type="button"
            class="link"
            title="Save it as a file, and play that"
            onClick={() => savePlan(player, text)}
          >
            Edit this plan
          </button>
        )}
      </h2>
      {plan ? (
        <CausalLinks player={player} plan={plan} onSelect={setSelected} />
      ) : (
        <p class="about">They are drawn for PDDL, the textbook's notation and HDDL, but not for JSHOP2.</p>
      )}
      <h2>Other plans</h2>
      {!isSaved && <PlanPicker player={player} />}
      <p class="about">
        Paste, drop or open a plan from any planner. It is checked, and played up to its first fault.
      </p>
    </>
  );
}

function Verdict({ player, verdict }: { player: Player; verdict: PlanVerdict }): JSX.Element {
  const { cost, isJudged, remark } = verdict;
  // A warning about the model, which the editor lists anyway, would read as a fault of the plan.
  const isAside =
    cost !== null &&
    player.session.diagnostics.value.some(
      ({ message, location }) =>
        message === remark?.message && location?.file !== guidanceOf(player.session.view.value)?.script,
    );
  const place = isJudged && cost === null ? remark?.location : null;
  return (
    <div class={`remark ${cost !== null ? "good" : isJudged ? "bad" : ""}`} role="note" aria-label="Verdict">
      <strong>
        <Icon name={cost !== null ? "check" : isJudged ? "close" : "warning"} />
        {cost !== null ? `Valid, at a cost of ${cost}` : isJudged ? "Not valid" : "Not checked in full"}
        {place && (
          <button
            type="button"
            class="link"
            onClick={() => player.pointAt({ file: place.file, first: place.line, last: place.line })}
          >
            Show where
          </button>
        )}
      </strong>
      {remark && !isAside && <Told notice={remark} />}
    </div>
  );
}
