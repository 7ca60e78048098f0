// The package's promises. They are written out here, so that no change inside can alter them unnoticed.

export interface SearchOptions {
  /** Find a cheapest plan. */
  optimal?: boolean;
  /** Such as `"astar"`, as for the command's `--search`. */
  search?: string;
  heuristic?: string;
  weight?: number;
  /** In mebibytes. */
  memoryLimit?: number;
}

export interface SolveOptions extends SearchOptions {
  /** In seconds. */
  timeLimit?: number;
  /** Gives up once this is aborted. */
  signal?: { readonly aborted: boolean };
}

export interface Diagnostic {
  severity: "error" | "warning";
  message: string;
  hint: string;
  /** `file` is `domain`, `problem` or `plan`. Lines and columns count from 1, and `from` and `to` index the text. */
  location: { file: string; line: number; column: number; from: number; to: number } | null;
}

export interface Statistics {
  ground_actions: number | null;
  expanded: number;
  generated: number;
  states: number | null;
  bytes: number | null;
  length: number | null;
  cost: number | null;
  seconds: number | null;
}

/** What `planarium solve --json` prints. */
export interface Solution {
  /** `unsolvable` is a proof. After `gave-up`, a plan may exist. */
  status: "solved" | "unsolvable" | "gave-up" | "error";
  /** Each step as `(action object ...)`. */
  plan: string[] | null;
  cost: number | null;
  /** The plan as `validate` takes it. */
  text: string | null;
  /** Why there is no plan. */
  reason: string | null;
  statistics: Statistics | null;
  diagnostics: Diagnostic[];
}

/** What `planarium validate --json` prints. */
export interface Validation {
  status: "valid" | "invalid" | "gave-up" | "error";
  cost: number | null;
  diagnostics: Diagnostic[];
}

/** A search that a game advances by so much work a frame. */
export interface Planning {
  /** Works for about this many units, of which 100,000 take a millisecond or two. True once it is over. */
  step(units: number): boolean;
  /** Frees its memory. If it is not over, it gives up. */
  finish(): Solution;
}

export interface Planner {
  /** Reads the two texts. Errors in them come with `finish`. */
  start(domain: string, problem: string, options?: SearchOptions): Planning;
}
