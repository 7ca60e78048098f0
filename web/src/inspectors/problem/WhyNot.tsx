import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withCode } from "../../app/Told";
import type { StepNeed } from "../../generated/StepNeed";
import type { Player } from "../../timeline/player";
import { keepInSight, Row } from "../Row";
import { Take } from "./Advice";
import { useAnswer } from "./asking";

/** The id of its text field. */
export const FIELD = "why-not";

interface Props {
  player: Player;
  sample: string;
  onTake: (step: string) => void;
}

/** Any step that the user names, against its precondition. The answer follows the state. */
export function WhyNot({ player, sample, onTake }: Props): JSX.Element {
  const { questions, view } = player.session;
  const [text, setText] = useState("");
  const [asked, setAsked] = useState<{ step: string } | null>(null);
  const answer = useAnswer(async () => asked && questions.ask("whyNot", asked.step), [view.value, asked]);
  const [box, isNew] = [useRef<HTMLDivElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (!isNew.current || !answer) return;
    isNew.current = false;
    keepInSight(box.current);
    const unmet = answer.needs.find(({ holds }) => !holds);
    if (unmet) player.pointAt(unmet.lines);
  }, [answer]);
  const ask = async (): Promise<void> => {
    // Lit lines last only as long as the moment does.
    player.isPlaying.value = false;
    await questions.settled();
    isNew.current = true;
    setAsked({ step: text.trim() || sample });
  };
  return (
    <>
      <h2>Why not?</h2>
      <form
        class="asking"
        onSubmit={(event) => {
          event.preventDefault();
          void ask();
        }}
      >
        <input
          id={FIELD}
          aria-label="An action to ask about"
          placeholder={sample}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="outlined">
          Ask
        </button>
      </form>
      <div ref={box} class="answer" aria-live={player.isPlaying.value ? "off" : "polite"}>
        {!answer && <p class="about">Name any action, to see which of its preconditions hold.</p>}
        {answer && <p class="inset">{withCode(answer.sentence)}</p>}
        {answer && <Needs player={player} needs={answer.needs} />}
        {answer?.step && <Take step={answer.step} onTake={onTake} />}
      </div>
    </>
  );
}

export function Needs({ player, needs }: { player: Player; needs: StepNeed[] }): JSX.Element {
  return (
    <ul class="rows" aria-label="What it needs">
      {needs.map(({ text, holds, note, lines }) => (
        <li>
          <Row
            {...{ player, lines }}
            state={holds ? "holds" : "unmet"}
            icon={holds ? "check" : "close"}
            isCurrent={false}
          >
            <code class="name">{text}</code>
            {note !== null && (
              <span class="more note">
                <span>{withCode(note)}</span>
              </span>
            )}
          </Row>
        </li>
      ))}
    </ul>
  );
}
