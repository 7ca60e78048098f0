import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../app/Icon";
import { noticeOf, tell } from "../../app/notices";
import type { Never } from "../../generated/Never";
import type { Player } from "../../timeline/player";
import { engines } from "../../workers/engines";
import { Searching } from "./Advice";
import { runOf, useAnswer, useSearch } from "./asking";
import { Found, playOut } from "./Found";

/** The user says what must never happen, and the planner tries to make it. */
export function MustNever({ player }: { player: Player }): JSX.Element | null {
  const offer = useAnswer(() => player.session.questions.ask("offer"), [runOf(player)]);
  if (offer === undefined) return null;
  if (offer?.never) return <Form player={player} never={offer.never} />;
  return (
    <p class="about">
      What must never happen can be checked in PDDL and the textbook's notation, but not in a hierarchy, where
      methods decide what happens.
    </p>
  );
}

function Form({ player, never: { formula, suspects } }: { player: Player; never: Never }): JSX.Element {
  const { session } = player;
  const [draft, setDraft] = useState(formula);
  /** Each press of Check searches anew, and plays what it finds. An edit of the sources only searches. */
  const [check, setCheck] = useState<{ formula: string } | "cancelled" | null>(null);
  // At once: an effect that came a frame later would wipe what had been typed meanwhile.
  useLayoutEffect(() => setDraft((old) => (old.trim() === formula ? old : formula)), [formula]);
  const submit = async (text: string): Promise<void> => {
    setDraft(text);
    try {
      if (text.trim() !== formula) {
        const before = session.scenario.peek();
        const changed = await engines.call("forbid", before, text);
        if (before !== session.scenario.peek()) {
          await submit(text);
          return;
        }
        session.rearrange(changed);
      }
      setCheck({ formula: text.trim() });
    } catch (error) {
      tell([noticeOf(error)]);
    }
  };
  const asked = check === "cancelled" ? null : check;
  return (
    <>
      <p class="about">
        A plan can be valid and still absurd. State what must never be true, and see if it can be.
      </p>
      <form
        class="asking"
        onSubmit={(event) => {
          event.preventDefault();
          void submit(draft);
        }}
      >
        <textarea
          aria-label="What must never happen"
          placeholder="A formula, as in a goal"
          rows={2}
          spellcheck={false}
          autocapitalize="off"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey) return;
            event.preventDefault();
            void submit(draft);
          }}
        />
        <button type="submit" class="primary">
          Check
        </button>
      </form>
      <div aria-live="polite">
        {player.isStale.value && session.diagnostics.value.some(({ severity }) => severity === "error") ? (
          <p class="notice">
            <Icon name="warning" /> Mend the errors in the sources first.
          </p>
        ) : check === "cancelled" ? (
          <p class="remark">The search was cancelled, so nothing is known.</p>
        ) : (
          formula !== "" && (
            <Hunt
              key={formula}
              player={player}
              formula={formula}
              check={asked?.formula === formula ? asked : null}
              onCancel={() => setCheck("cancelled")}
            />
          )
        )}
      </div>
      <h2>Ideas</h2>
      <p class="about">
        A variable such as <code>?x</code> stands for any object.{" "}
        {suspects.length > 0 && "A missing delete often lets a fact have two values at once:"}
      </p>
      <p class="buttons">
        {suspects.map((suspect) => (
          <button type="button" class="outlined pick" onClick={() => void submit(suspect)}>
            {suspect}
          </button>
        ))}
      </p>
    </>
  );
}

interface HuntProps {
  player: Player;
  formula: string;
  check: object | null;
  onCancel: () => void;
}

function Hunt({ player, formula, check, onCancel }: HuntProps): JSX.Element | null {
  const { answer, progress } = useSearch(player, () => player.session.questions.ask("checkNever"), [
    runOf(player),
  ]);
  const played = useRef<object | null>(null);
  useEffect(() => {
    if (!answer || check === played.current) return;
    played.current = check;
    if (check && answer.kind === "happens") void playOut(player, answer);
  }, [answer, check]);
  if (progress !== null) return <Searching states={progress} onCancel={onCancel} />;
  return answer ? <Found player={player} formula={formula} finding={answer} /> : null;
}
