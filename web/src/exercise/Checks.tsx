import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../app/Icon";
import type { Notice } from "../app/notices";
import { Told } from "../app/Told";
import type { CheckOutline } from "../generated/CheckOutline";
import type { Attempt } from "./attempt";
import { type Checker, inPoints } from "./checker";

interface Props {
  attempt: Attempt;
  checker: Checker;
  checks: CheckOutline[];
  onSee: (check: number) => void;
}

const STATES = {
  waiting: ["ring", "Not checked"],
  running: ["dot", "Checking"],
  passed: ["check", "Passed"],
  failed: ["close", "Failed"],
} as const;

export function Checks({ attempt, checker, checks, onSee }: Props): JSX.Element {
  const [results, isStale, isRunning] = [
    checker.results.value,
    checker.isStale.value,
    checker.isRunning.value,
  ];
  const { diagnostics, detour } = attempt.player.session;
  // A scenario with errors has no run to see, and an old failure would bring back an old text.
  const canSee =
    !isStale && (detour.value !== null || diagnostics.value.every((it) => it.severity !== "error"));

  // A long brief may have pushed the news out of sight.
  const all = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const news = all.current?.querySelector(".notice, .failed") ?? (results.length > 0 ? all.current : null);
    if (!isRunning) news?.scrollIntoView({ block: "nearest" });
  }, [isRunning]);

  return (
    <div ref={all} class={`checks ${isStale ? "stale" : ""}`}>
      <h2>
        Checks {checker.isOfSolution.value && "of the solution "}
        {isStale && <span class="badge">Out of date</span>}
      </h2>
      <Obstacles
        mismatches={checker.mismatches.value}
        refusal={checker.refusal.value}
        isLecturers={!attempt.starter.value}
      />
      <ol aria-label="Checks">
        {checks.map(({ title, points, isHidden }, index) => {
          const result = results[index];
          const pending = isRunning && index === results.length ? "running" : "waiting";
          const state = result ? (result.isPassed ? "passed" : "failed") : pending;
          const isEcho = state === "failed" && result?.sentence === results[index - 1]?.sentence;
          return (
            <li class={state}>
              <Icon name={STATES[state][0]} />
              <b>
                <span class="unseen">{STATES[state][1]}: </span>
                {title} {isHidden && <span class="badge">Hidden</span>}
              </b>
              <small>{inPoints(points)}</small>
              {state === "failed" && <p>{isEcho ? "For the same reason." : result?.sentence}</p>}
              {result?.moment && canSee && (
                <button type="button" class="link" aria-description={title} onClick={() => onSee(index)}>
                  <Icon name="play" /> See it happen
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** What must be mended before the checks can mean anything. */
export function Obstacles({
  mismatches,
  refusal,
  isLecturers = false,
}: {
  mismatches: string[];
  refusal: Notice | null;
  isLecturers?: boolean;
}): JSX.Element {
  return (
    <>
      {refusal && (
        <p class="notice" role="alert">
          <Icon name="warning" />
          <span>
            {isLecturers ? "Nothing can be checked yet." : "Your work cannot be marked yet."}{" "}
            <Told notice={refusal} />
          </span>
        </p>
      )}
      {mismatches.length > 0 && (
        <p class="notice" role="alert">
          <Icon name="warning" />
          <span>
            <strong>Mend the names first.</strong> {mismatches.join(" ")}
          </span>
        </p>
      )}
    </>
  );
}
