// The npm package `planarium`: planners for PDDL, HDDL and JSHOP2. `docs/api.md` lists what is supported.

import initialise, { LibraryPlanning, libraryValidate } from "../src/generated/wasm/engines";
import packed from "../src/generated/wasm/library.wasm?packed";
import type { Planner, SearchOptions, Solution, SolveOptions, Validation } from "./types.js";
import { compiled } from "./unpack";

export type * from "./types.js";

/** The work between two looks at the clock, and how long to go on before others get a turn. */
const SLICE = 100_000;
const TURN_MS = 20;

let loading: Promise<unknown> | undefined;
const loaded = (): Promise<unknown> => (loading ??= initialise({ module_or_path: compiled(packed) }));

/** Finds a plan. The language is told from the texts. It pauses often, so the page or the server stays alive. */
export async function solve(domain: string, problem: string, options: SolveOptions = {}): Promise<Solution> {
  await loaded();
  const began = performance.now();
  const deadline = began + 1000 * (amount(options.timeLimit, "timeLimit") ?? Infinity);
  const planning = begin(domain, problem, options);
  for (let turn = began; !planning.step(SLICE) && performance.now() < deadline && !options.signal?.aborted;) {
    if (performance.now() < turn + TURN_MS) continue;
    await pause();
    turn = performance.now();
  }
  const solution = JSON.parse(planning.finish(deadline)) as Solution;
  if (solution.statistics) solution.statistics.seconds = (performance.now() - began) / 1000;
  return solution;
}

/** Checks that a plan solves a problem. */
export async function validate(domain: string, problem: string, plan: string): Promise<Validation> {
  await loaded();
  return JSON.parse(libraryValidate(text(domain), text(problem), text(plan))) as Validation;
}

/** For a game loop: once this has come, nothing waits. */
export async function loadPlanner(): Promise<Planner> {
  await loaded();
  return {
    start(domain, problem, options = {}) {
      const planning = begin(domain, problem, options);
      let solution: Solution | undefined;
      return {
        step: (units) => solution !== undefined || planning.step(amount(units, "units") ?? 0),
        finish: () => (solution ??= JSON.parse(planning.finish(0)) as Solution),
      };
    },
  };
}

function begin(domain: string, problem: string, options: SearchOptions): LibraryPlanning {
  const { optimal = false, search, heuristic, weight } = options;
  const [name, guide] = [search, heuristic].map((each) => (each === undefined ? each : text(each)));
  const mebibytes = amount(options.memoryLimit, "memoryLimit");
  return new LibraryPlanning(
    text(domain),
    text(problem),
    optimal,
    name,
    guide,
    weight,
    mebibytes && mebibytes * 2 ** 20,
  );
}

/** A file that was read without an encoding is the usual slip. */
function text(value: unknown): string {
  if (typeof value !== "string")
    throw new TypeError(`Planarium takes a string here, and got ${typeof value}.`);
  return value;
}

function amount(value: number | undefined, name: string): number | undefined {
  if (value !== undefined && !(value >= 0)) throw new RangeError(`${name} must be a number, 0 or more.`);
  return value;
}

/** A timer would be slowed down in a tab that is hidden. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
