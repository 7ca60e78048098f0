import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { addDraft, writeDraft } from "../app/drafts";
import { Icon } from "../app/Icon";
import { Lazy } from "../app/Lazy";
import { CHECK_KEY } from "../editors/keys";
import type { Scenario } from "../generated/Scenario";
import { replaceWork } from "./actions";
import { type Attempt, inWords } from "./attempt";
import type { Checker } from "./checker";
import { Checks } from "./Checks";
import { HandIn } from "./HandIn";
import { Markdown } from "./Markdown";
import { Passed, Verdict } from "./Verdict";

interface Props {
  attempt: Attempt;
  checker: Checker;
  /** Of a bundled exercise. */
  id: string | null;
  /** The address of other work on the same exercise. */
  earlier: string | null;
  onCheck: (ofSolution?: boolean) => void;
  onSee: (check: number) => void;
}

export function Panel({ attempt, checker, id, earlier, onCheck, onSee }: Props): JSX.Element {
  const isHandingIn = useSignal(false);
  const [outline, starter, isRunning] = [
    attempt.outline.value,
    attempt.starter.value,
    checker.isRunning.value,
  ];
  const isPassed = checker.score.value?.isPerfect === true && !checker.isStale.value;
  return (
    <section class="exercise" aria-label="Exercise">
      <div class="scrolls" tabIndex={0} role="group" aria-label="Brief, checks and hints">
        {attempt.errors.value.length > 0 && !(outline && checker.refusal.value) && (
          <p class="notice">
            <Icon name="warning" /> The exercise has errors. They are listed below the editor.
          </p>
        )}
        {outline && !starter && (
          <Lazy load={() => import("./lecturer/Tools")}>{({ Tools }) => <Tools attempt={attempt} />}</Lazy>
        )}
        {starter && earlier !== null && (
          <p class="notice">
            <span>
              You have worked on this before. <a href={earlier}>Open your saved work</a>
            </span>
          </p>
        )}
        {outline && (
          <>
            <Markdown text={outline.brief} />
            {starter && <OpenKeys edit={outline.edit} starter={starter} />}
            {outline.names.length > 0 && <Names names={outline.names} />}
            <Checks attempt={attempt} checker={checker} checks={outline.checks} onSee={onSee} />
            <Hints hints={outline.hints} />
            {starter && <StartAgain attempt={attempt} starter={starter} />}
          </>
        )}
      </div>
      {outline && (
        <footer class={`${isPassed ? "passed" : ""} ${starter ? "" : "lecturers"}`}>
          <div role="status">
            {isPassed ? (
              <Passed checker={checker} id={id} />
            ) : (
              <Verdict checker={checker} checks={outline.checks} />
            )}
          </div>
          <button
            type="button"
            class={isPassed || isRunning ? "outlined" : "primary"}
            title={isRunning ? undefined : `Check (${CHECK_KEY.replace(" ", "+")})`}
            onClick={() => (isRunning ? checker.cancel() : onCheck())}
          >
            {isRunning ? "Cancel" : "Check"}
          </button>
          {!starter && (
            <button type="button" class="outlined" onClick={() => onCheck(true)}>
              Check the solution
            </button>
          )}
          {starter && (
            <button
              type="button"
              class={isPassed ? "primary" : "outlined"}
              onClick={() => (isHandingIn.value = true)}
            >
              Hand in
            </button>
          )}
        </footer>
      )}
      {isHandingIn.value && outline && (
        <HandIn
          attempt={attempt}
          checker={checker}
          outline={outline}
          onClose={() => (isHandingIn.value = false)}
        />
      )}
    </section>
  );
}

/** The whole manifest can be typed in, though only a part of it is marked. */
function OpenKeys({ edit, starter: { files } }: { edit: string[]; starter: Scenario }): JSX.Element | null {
  const keys = edit.filter((part) => files.every(({ name }) => name !== part));
  if (keys.length === 0) return null;
  return <Markdown text={`In \`${files[0]?.name}\`, only changes to ${inWords(keys)} are marked.`} />;
}

function Names({ names }: { names: string[] }): JSX.Element {
  return (
    <details>
      <summary>Names that the checks rely on</summary>
      <ul>
        {names.map((name) => (
          <li>
            <code>{name}</code>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Hints({ hints }: { hints: string[] }): JSX.Element | null {
  const shown = useSignal(0);
  const left = hints.length - shown.value;
  const more = ({ currentTarget }: Event): void => {
    if (left > 0) shown.value++;
    requestAnimationFrame(() => (currentTarget as Element).scrollIntoView({ block: "nearest" }));
  };
  if (hints.length === 0) return null;
  return (
    <div class="hints">
      <ol aria-label="Hints" aria-live="polite">
        {hints.slice(0, shown.value).map((hint) => (
          <li>
            <Markdown text={hint} />
          </li>
        ))}
      </ol>
      <button type="button" class="link" aria-disabled={left <= 0} onClick={more}>
        {left <= 0 ? "No more hints" : `Show hint ${shown.value + 1} of ${hints.length}`}
      </button>
    </div>
  );
}

function StartAgain({ attempt, starter }: { attempt: Attempt; starter: Scenario }): JSX.Element | null {
  const before = useSignal<{ work: Scenario; copy: string } | null>(null);
  const isStarter = JSON.stringify(attempt.files.value) === JSON.stringify(starter.files);
  const undone = isStarter ? before.value : null;
  const swap = (): void => {
    const [work, title] = [attempt.player.session.kept, `${attempt.outline.value?.title} (earlier try)`];
    if (undone) writeDraft(undone.copy, null);
    before.value = undone
      ? null
      : { work, copy: addDraft(title, work, { scenario: starter, tick: null, agent: 0 }) };
    void replaceWork(attempt, undone?.work ?? starter);
  };
  if (isStarter && !undone) return null;
  return (
    <button type="button" class="link again" onClick={swap}>
      <Icon name={undone ? "undo" : "start"} /> {undone ? "Undo: bring my work back" : "Start again"}
    </button>
  );
}
