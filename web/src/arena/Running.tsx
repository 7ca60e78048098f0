import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon, type IconName } from "../app/Icon";
import { tell } from "../app/notices";
import { Fault } from "../app/Told";
import { counted } from "../app/words";
import type { Arena } from "./arena";
import { changed } from "./form";
import { isRefused } from "./shelf";
import { count, timeLeft } from "./words";

interface Step {
  icon: IconName;
  label: string;
  act: () => void;
  class?: string;
  isBarred?: boolean;
}

/** The next thing to do. It stays one button throughout, so that it keeps the focus. */
export function RunButton({ arena }: { arena: Arena }): JSX.Element {
  const isWaiting = useSignal(false);
  const [run, tab, { checker }] = [arena.run.value, arena.tab.value, arena];
  const start = (): void => {
    tell([]);
    isWaiting.value = true;
    void arena.start().finally(() => (isWaiting.value = false));
  };
  const next = (): Step => {
    if (run?.isRunning.value)
      return { icon: "close", label: "Cancel", act: () => run.cancel(), class: "outlined" };
    if (run && tab !== "set-up" && !run.isWhole)
      return { icon: "play", label: "Carry on", act: () => void run.play(arena.workers.value) };
    if (run && tab !== "set-up")
      return {
        icon: "edit",
        label: "Change the set-up",
        act: () => (arena.tab.value = "set-up"),
        class: "outlined",
      };
    if (isWaiting.value) return { icon: "ring", label: "Checking…", act: () => undefined, isBarred: true };
    if (run?.isWhole && arena.isCurrent) return { icon: "forward", label: "See the report", act: start };
    if (arena.isCurrent) return { icon: "play", label: "Carry on", act: start };
    const games = checker.outlook.value?.games;
    const label = games ? `Run ${counted(games, "game")}` : "Run";
    return { icon: "play", label, act: start, isBarred: !checker.isBusy.value && !arena.isSound };
  };
  const { icon, label, act, isBarred, class: look = "primary" } = next();
  return (
    <button type="button" class={`next ${look}`} aria-disabled={isBarred} onClick={act}>
      <Icon name={icon} /> {label}
    </button>
  );
}

/** How far the games have got, and whatever stands in their way. */
export function RunState({ arena }: { arena: Arena }): JSX.Element {
  const [run, form, isSettingUp] = [arena.run.value, arena.form.value, arena.tab.value === "set-up"];
  const [broken, faults] = [arena.checker.broken(form), arena.checker.outlook.value?.faults ?? []];
  const [trouble, left, isRunning] = [
    run?.trouble.value,
    run?.secondsLeft.value ?? null,
    run?.isRunning.value,
  ];
  const state = !run ? "" : isRunning ? "Playing" : run.isWhole ? "Finished" : "Stopped";
  const leaveOut = (): void => {
    arena.change({ contestants: changed(form.contestants, broken, { isIn: false }) });
    document.querySelector<HTMLElement>(".arena .next")?.focus();
  };
  const them = broken.length === 1 ? "it" : "them";
  const names = broken.slice(0, 3).map(({ item }) => `\`${item.name}\``);
  return (
    <div class="run-state">
      <p class="unseen" role="status">
        {state}
      </p>
      {run && !run.isWhole && (
        <div class="progress">
          <progress aria-label="Games played" max={run.total} value={run.played.value} />
          <p>
            <strong>{state}:</strong> {count(run.played.value)} of {counted(run.total, "game")}
            {left !== null && `, ${timeLeft(left)}`}.{" "}
            <span class="aside">The findings may change until all are in.</span>
          </p>
        </div>
      )}
      {trouble && <Fault notice={trouble} />}
      {isRefused.value && (
        <Fault
          notice={{
            message: "this browser will not save the tournament",
            hint: "download its results before you close the page",
          }}
        />
      )}
      {isSettingUp && faults.map(({ diagnostic }) => <Fault notice={diagnostic} />)}
      {isSettingUp && broken.length > 0 && (
        <Fault
          notice={{
            message: `${counted(broken.length, "entry does", "entries do")} not check: ${names.join(", ")}${broken.length > 3 ? " and more" : ""}`,
            hint: `mend ${them} and bring ${them} again, or play without ${them}`,
          }}
        >
          <button type="button" class="outlined" onClick={leaveOut}>
            Leave {them} out
          </button>
        </Fault>
      )}
    </div>
  );
}
