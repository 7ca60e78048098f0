import { batch, computed, signal } from "@preact/signals";
import { type Notice, noticeOf } from "../app/notices";
import type { CheckResult } from "../generated/CheckResult";
import type { Scenario } from "../generated/Scenario";
import type { Submission } from "../generated/Submission";
import { newestFiles } from "../timeline/hot-edits";
import { Engines, Stopped } from "../workers/engines";
import type { Attempt } from "./attempt";

/** A check has its own limit of work, and the user has Cancel. */
const PATIENCE_MS = 600_000;

/** Runs an exercise's checks. It has a worker only meanwhile, since ending one is the only way to free its memory. */
export class Checker {
  /** In the checks' order. The rest are to come, or were cancelled. */
  readonly results = signal<CheckResult[]>([]);
  readonly mismatches = signal<string[]>([]);
  /** Why nothing could be checked. */
  readonly refusal = signal<Notice | null>(null);
  readonly isRunning = signal(false);
  /** In the lecturer's copy: whether the results are the solution's. */
  readonly isOfSolution = signal(false);
  private readonly edition = signal<string | null>(null);
  private engines: Engines | null = null;

  readonly isStale = computed(() => ![null, this.attempt.edition.value].includes(this.edition.value));

  /** Null until every check has been judged. */
  readonly score = computed((): { points: number; isPerfect: boolean } | null => {
    const [checks, results] = [this.attempt.outline.value?.checks ?? [], this.results.value];
    if (results.length === 0 || results.length !== checks.length) return null;
    const passed = checks.filter((_, index) => results[index]?.isPassed);
    return { points: pointsOf(passed), isPerfect: passed.length === checks.length };
  });

  constructor(private readonly attempt: Attempt) {}

  async run(ofSolution = false): Promise<void> {
    this.cancel();
    const [{ work: own, outline, edition }, engines] = [this.attempt, new Engines(PATIENCE_MS)];
    this.engines = engines;
    batch(() => {
      [this.results.value, this.mismatches.value, this.refusal.value] = [[], [], null];
      [this.edition.value, this.isRunning.value] = [edition.peek(), true];
      this.isOfSolution.value = ofSolution;
    });
    try {
      const work: typeof own = ofSolution ? [own[0], await solutionOf(engines, own[0])] : own;
      const mismatches = await engines.call("nameMismatches", ...work);
      if (engines === this.engines) this.mismatches.value = mismatches;
      for (const index of outline.peek()?.checks.keys() ?? []) {
        if (engines !== this.engines) break;
        const result = await engines.call("judgeCheck", ...work, index).catch(crashed);
        if (engines === this.engines) this.results.value = [...this.results.peek(), result];
      }
    } catch (error) {
      if (engines === this.engines) this.refusal.value = noticeOf(error);
    }
    if (engines === this.engines) this.cancel();
    // A call that was waiting at a cancellation has started another worker.
    else engines.stop("Cancelled.");
  }

  cancel(): void {
    this.engines?.stop("Cancelled.");
    [this.engines, this.isRunning.value] = [null, false];
  }
}

const solutionOf = (engines: Engines, exercise: Scenario): Promise<Submission> =>
  engines.call("exerciseSolution", { ...exercise, files: newestFiles(exercise) });

export const pointsOf = (checks: { points: number }[]): number =>
  checks.reduce((sum, { points }) => sum + points, 0);

export const inPoints = (points: number): string => `${points} ${points === 1 ? "point" : "points"}`;

/** The next check gets a new worker. */
function crashed(error: unknown): CheckResult {
  if (error instanceof Stopped) return { isPassed: false, sentence: error.message, moment: null };
  throw error;
}
