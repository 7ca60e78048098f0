import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon, IconButton } from "../app/Icon";
import type { Jump } from "../generated/Jump";
import type { Step } from "../generated/Step";
import type { Player } from "../timeline/player";
import { isTaken } from "../timeline/shortcuts";
import { ChangeSearch } from "./search/ChangeSearch";
import { Further } from "./search/Further";

interface Props {
  player: Player;
  step: Step;
  isLarge: Signal<boolean>;
}

export function Controls({ player, step, isLarge }: Props): JSX.Element {
  const { index, count, marks, hasTree } = step;
  const hasPicture = hasTree || step.hasGraph;
  const last = Math.max(0, count - 1);
  const jump = (jump: Jump) => (): void => player.stepper.move(() => ({ jump }));
  const actions = {
    Home: () => player.showThought(0),
    End: () => player.showThought(last),
    o: jump("over"),
    u: jump("out"),
    p: jump("previous-failure"),
    n: jump("next-failure"),
    e: () => void (isLarge.value = hasPicture && !isLarge.value),
  };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const action = (actions as Partial<Record<string, () => void>>)[key];
      if (!action || isTaken(event)) return;
      event.preventDefault();
      action();
    };
    // Before the transport's listener, for which Home is the start of the run.
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [last, hasPicture]);

  const failure = (label: string, key: "p" | "n"): JSX.Element => (
    <button
      type="button"
      class="to-failure"
      aria-label={label}
      title={`${label} (${key.toUpperCase()})`}
      onClick={actions[key]}
    >
      <Icon name={key === "p" ? "back" : "close"} />
      <Icon name={key === "p" ? "close" : "forward"} />
    </button>
  );
  return (
    <div class={`thinking ${isLarge.value && hasPicture ? "large" : ""}`}>
      <span class="position" aria-hidden="true">
        Step {(index + 1).toLocaleString("en")} <span>of {(last + 1).toLocaleString("en")}</span>
      </span>
      <div class="scrubber">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${index + 1} of ${last + 1}`}
          min={0}
          max={last}
          value={index}
          onInput={(event) => player.showThought(event.currentTarget.valueAsNumber)}
        />
        {marks.map(({ step, kind, text }) => (
          <span
            class="landmark"
            data-kind={kind}
            title={text}
            style={{ "--at": step / last }}
            onClick={() => player.showThought(step)}
          />
        ))}
      </div>
      <div class="jumps" role="group" aria-label="Jumps">
        <IconButton icon="start" label="First step" shortcut="Home" onClick={actions.Home} />
        <IconButton icon="over" label="Step over" shortcut="O" onClick={actions.o} />
        <IconButton icon="beyond" label="Finish the parent" shortcut="U" onClick={actions.u} />
        <IconButton icon="end" label="Last step" shortcut="End" onClick={actions.End} />
        {hasTree && (
          <>
            {failure("Previous failure", "p")}
            {failure("Next failure", "n")}
            <button
              type="button"
              class="toggle"
              title="Keep finished tasks open"
              aria-pressed={player.stepper.look.unfolds}
              onClick={() => player.stepper.adjust(({ unfolds }) => ({ unfolds: !unfolds, closed: [] }))}
            >
              Unfold
            </button>
          </>
        )}
        <ChangeSearch player={player} step={step} />
        {hasPicture && (
          <button
            type="button"
            class="toggle wide"
            title="Enlarge (E)"
            aria-pressed={isLarge.value}
            onClick={actions.e}
          >
            Enlarge
          </button>
        )}
      </div>
      {step.goesOn && <Further player={player} step={step} />}
    </div>
  );
}
