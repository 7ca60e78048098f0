import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Opening } from "../app/address";
import { Icon } from "../app/Icon";
import { Tabs } from "../app/Tabs";
import type { Pane } from "../app/view";
import type { Player } from "../timeline/player";
import { backToOwnRun, showFailure } from "./actions";
import { Attempt } from "./attempt";
import { Checker } from "./checker";
import { FailureBar } from "./FailureBar";
import { Panel } from "./Panel";
import { notePass } from "./passes";
import { savedWork } from "./saved";
import { exerciseOfDraft, type Failed } from "./sheet";
import "./exercise.css";

interface Props {
  player: Player;
  opening: Opening;
  /** The one that shows on a narrow screen. On a wide one, the exercise and the inspector share a column. */
  pane: Signal<Pane | "exercise">;
}

const SIDES = [
  { id: "exercise", content: "Exercise" },
  { id: "inspector", content: "Inspector" },
] as const;

/** An exercise's parts of the workbench. */
export function Exercise({ player, opening, pane }: Props): JSX.Element {
  const [attempt] = useState(() => new Attempt(player, opening.began?.scenario));
  const [checker] = useState(() => new Checker(attempt));
  const failed = useSignal<(Failed & { edition: string }) | null>(null);
  // A student may well follow the lecturer's link a second time.
  const [earlier] = useState(() => (opening.draft === null ? savedWork(opening.link.scenario) : null));
  const id = exerciseOfDraft(opening.draft);

  const check = (ofSolution = false): void => {
    backToOwnRun(attempt);
    pane.value = "exercise";
    void checker.run(ofSolution);
  };
  const see = (index: number): void => {
    const [result, outline] = [checker.results.peek()[index], attempt.outline.peek()?.checks[index]];
    if (!result?.moment || !outline) return;
    failed.value = { check: outline.title, why: result.sentence, edition: attempt.edition.peek() };
    void showFailure(attempt, result.moment);
    pane.value = "stage";
  };
  const leave = (): void => {
    backToOwnRun(attempt);
    pane.value = "exercise";
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".exercise footer button")?.focus());
  };

  useSignalEffect(() => {
    if (id !== null && !checker.isOfSolution.value && checker.score.value?.isPerfect) notePass(id);
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isMeant = event.key === "Enter" && (event.ctrlKey || event.metaKey);
      if (!isMeant || document.querySelector("dialog[open], .presenting, .compare")) return;
      event.preventDefault();
      event.stopPropagation();
      check();
    };
    // Before the editors, which would add a line.
    addEventListener("keydown", listener, { capture: true });
    return () => {
      removeEventListener("keydown", listener, { capture: true });
      checker.cancel();
      attempt.close();
    };
  }, []);

  const isEdited = failed.value?.edition !== attempt.edition.value;
  return (
    <>
      <div class="sides">
        <Tabs<"exercise" | "inspector">
          label="Beside the stage"
          tabs={[...SIDES]}
          selected={pane.value === "exercise" ? "exercise" : "inspector"}
          onSelect={(side) => (pane.value = side)}
        />
      </div>
      <Panel attempt={attempt} checker={checker} id={id} earlier={earlier} onCheck={check} onSee={see} />
      {failed.value && player.session.detour.value && (
        <FailureBar
          key={failed.value}
          failed={failed.value}
          aside={isEdited ? "That was before your edit, which is kept." : "This is the check's own run."}
          takesFocus
        >
          {isEdited && (
            <button type="button" class="primary" onClick={() => check(checker.isOfSolution.peek())}>
              Check again
            </button>
          )}
          <button type="button" class="outlined" onClick={leave}>
            <Icon name="back" /> Back to your run
          </button>
        </FailureBar>
      )}
    </>
  );
}
