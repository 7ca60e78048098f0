import type { JSX } from "preact";
import { Icon } from "../../app/Icon";
import { Told } from "../../app/Told";
import type { Diagnostic } from "../../generated/Diagnostic";
import type { NeverOutcome } from "../../generated/NeverOutcome";
import type { Player } from "../../timeline/player";
import { pick } from "./steering";

type Happens = Extract<NeverOutcome, { kind: "happens" }>;

/** Of a formula, on each side of its fault. */
const CONTEXT = 40;

/** Plays the steps from the start, and then lights the effect that did it. */
export async function playOut(player: Player, { plan, guilty }: Happens): Promise<void> {
  if (!(await pick(player, plan, 0)) || !guilty) return;
  await player.session.questions.settled();
  player.pointAt(guilty.lines);
}

interface Props {
  player: Player;
  formula: string;
  finding: NeverOutcome;
}

export function Found({ player, formula, finding }: Props): JSX.Element {
  if (finding.kind === "happens") return <Counterexample player={player} finding={finding} />;
  if (finding.kind === "unreadable") {
    return (
      <>
        {finding.errors.map((error) => (
          <Mistake formula={formula} error={error} />
        ))}
      </>
    );
  }
  const isProved = finding.kind === "impossible";
  return (
    <div class={`remark ${isProved ? "good" : ""}`}>
      <strong>
        <Icon name={isProved ? "check" : "warning"} /> {isProved ? "It cannot happen" : "The search gave up"}
      </strong>
      <p>{finding.sentence}</p>
    </div>
  );
}

function Mistake({ formula, error }: { formula: string; error: Diagnostic }): JSX.Element {
  const { from = 0, to = 0 } = error.location ?? {};
  return (
    <div class="remark bad">
      <Told notice={error} />
      <code>
        {formula.slice(Math.max(0, from - CONTEXT), from)}
        <mark>{formula.slice(from, to)}</mark>
        {formula.slice(to, to + CONTEXT)}
      </code>
    </div>
  );
}

function Counterexample({ player, finding }: { player: Player; finding: Happens }): JSX.Element {
  const { sentence, steps, evidence, guilty } = finding;
  const facts = (number: number): JSX.Element[] =>
    (evidence.find(({ from }) => from === number)?.facts ?? []).map((fact) => (
      <span class="chip">
        <span class="unseen">with </span>
        {fact}
      </span>
    ));
  return (
    <div class="remark bad">
      <strong>
        <Icon name="close" /> It can happen
        <button type="button" class="link" onClick={() => void playOut(player, finding)}>
          <Icon name="play" /> Play it
        </button>
      </strong>
      <p>
        {sentence}{" "}
        {guilty && (
          <>
            In the last, this effect of <code>{guilty.action}</code> does it:
          </>
        )}
      </p>
      {guilty && (
        <button
          type="button"
          class="outlined pick"
          title="Show it in the domain"
          onClick={() => player.pointAt(guilty.lines)}
        >
          {guilty.effect}
        </button>
      )}
      <ol class="story" aria-label="How it happens">
        {["At the start", ...steps].map(
          (step, number) =>
            (number > 0 || facts(0).length > 0) && (
              <li>
                <span class="word">{number > 0 && number}</span>
                <span class="more">
                  {number > 0 ? <code>{step}</code> : step}
                  {facts(number)}
                </span>
              </li>
            ),
        )}
      </ol>
    </div>
  );
}
