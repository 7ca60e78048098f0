import { signal } from "@preact/signals";
import { noticeOf } from "../app/notices";
import type { Scenario } from "../generated/Scenario";
import type { SearchChoice } from "../generated/SearchChoice";
import type { SearchMenu } from "../generated/SearchMenu";
import type { Source } from "../generated/Source";
import type { Trial } from "../generated/Trial";
import { Engines } from "../workers/engines";
import { Refusal } from "../workers/refusal";

/** A run looks at the clock itself. If it is this late, it is stuck. */
const GRACE_SECONDS = 15;

/** Of a classical planner's many searches, these are ticked at first. */
const USUAL = ["bfs", "gbfs", "astar"];

export interface Job extends SearchChoice {
  problem: string;
}

export type Run = Job & Trial;

const NO_FIGURES = {
  length: null,
  cost: null,
  expanded: null,
  generated: null,
  work: null,
  bytes: null,
  seconds: null,
};

const NO_WORKER: Trial = {
  ...NO_FIGURES,
  status: "error",
  note: "this page may not start a worker",
  tick: 0,
};

/** An experiment: what is ticked, and what has come of it. It has a worker only while it runs. */
export class Lab {
  /** So that a new problem is ticked. */
  readonly skippedProblems = signal<string[]>([]);
  readonly searches = signal<string[] | null>(null);
  readonly heuristics = signal(["hmax", "ff"]);
  readonly seconds = signal(10);
  readonly megabytes = signal(256);

  readonly runs = signal<Run[]>([]);
  /** All that were asked for. Those after the runs are to come, or were cancelled. */
  readonly jobs = signal<Job[]>([]);
  readonly isRunning = signal(false);
  /** How the results are shown. */
  readonly shows = signal<"Table" | "Chart">("Table");
  readonly order = signal<{ column: string; sign: 1 | -1 } | null>(null);
  readonly charted = signal("Expanded");
  readonly groupedBy = signal<"problem" | "search">("problem");

  private sources: Source[] = [];
  private engines: Engines | null = null;

  ticked({ searches }: SearchMenu): string[] {
    const names = searches.map(({ name }) => name);
    return this.searches.value ?? (USUAL.every((name) => names.includes(name)) ? USUAL : names);
  }

  /** A search that takes heuristics runs with each that is ticked, or failing any with its usual one. */
  plan(problems: string[], menu: SearchMenu): Job[] {
    const ticked = menu.heuristics
      .map(([name]) => name)
      .filter((name) => this.heuristics.value.includes(name));
    const choices = menu.searches
      .filter(({ name }) => this.ticked(menu).includes(name))
      .flatMap(({ name, heuristic }) =>
        (heuristic && ticked.length > 0 ? ticked : [heuristic]).map((heuristic) => ({
          search: name,
          heuristic,
          weight: null,
        })),
      );
    return problems
      .filter((problem) => !this.skippedProblems.value.includes(problem))
      .flatMap((problem) => choices.map((choice) => ({ problem, ...choice })));
  }

  /** Whether a domain or a problem has changed or gone since the runs were made. */
  isStale({ files }: Scenario): boolean {
    return this.sources.some(
      (old) => !files.some(({ name, text }) => name === old.name && text === old.text),
    );
  }

  async run(scenario: Scenario, jobs: Job[]): Promise<void> {
    this.cancel();
    const limits = [this.seconds.peek(), this.megabytes.peek()] as const;
    const engines = (this.engines = new Engines(1000 * (limits[0] + GRACE_SECONDS)));
    this.sources = scenario.files.slice(1);
    [this.runs.value, this.jobs.value, this.isRunning.value] = [[], jobs, true];
    for (const job of jobs) {
      const { problem, search, heuristic, weight } = job;
      const trial = await engines
        .call("trial", scenario, problem, { search, heuristic, weight }, ...limits)
        .catch(failed);
      // A call that was waiting at the cancellation has started another worker.
      if (engines !== this.engines) {
        engines.stop("Cancelled.");
        return;
      }
      this.runs.value = [...this.runs.peek(), { ...job, ...(trial ?? NO_WORKER) }];
    }
    this.cancel();
  }

  /** Ending the worker is the only way to give a module's memory back. */
  cancel(): void {
    this.engines?.stop("Cancelled.");
    [this.engines, this.isRunning.value] = [null, false];
  }
}

/** A worker that crashed has proved nothing. The next run gets a new one. */
function failed(error: unknown): Trial {
  const status = error instanceof Refusal ? "error" : "gave up";
  return { ...NO_FIGURES, status, note: noticeOf(error).message, tick: 0 };
}

const labs = new WeakMap<AbortSignal, Lab>();

/** The same one for as long as its scenario is open. */
export function labFor(life: AbortSignal): Lab {
  const lab = labs.get(life) ?? new Lab();
  if (!labs.has(life)) life.addEventListener("abort", () => lab.cancel());
  labs.set(life, lab);
  return lab;
}
