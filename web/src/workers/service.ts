import type { Breakpoint } from "../generated/Breakpoint";
import type { BreakpointReview } from "../generated/BreakpointReview";
import type { Comparison } from "../generated/Comparison";
import type { FactGroup } from "../generated/FactGroup";
import type { Failure } from "../generated/Failure";
import type { Finding } from "../generated/Finding";
import type { Input } from "../generated/Input";
import type { Look } from "../generated/Look";
import type { Moment } from "../generated/Moment";
import type { Outline } from "../generated/Outline";
import type { PlotTree } from "../generated/PlotTree";
import type { Profile } from "../generated/Profile";
import type { Quest } from "../generated/Quest";
import type { Scenario } from "../generated/Scenario";
import type { Step } from "../generated/Step";
import type { Timeline } from "../generated/Timeline";
import type { Trial } from "../generated/Trial";
import {
  addFile,
  allowReplanning,
  chooseProblem,
  chooseSearch,
  createFile,
  decode,
  diagnose,
  editHouse,
  examples,
  importFiles,
  linkedUrl,
  listProblems,
  listSearches,
  listStops,
  moveStop,
  parseLink,
  Playback,
  playScript,
  PlotExplorer,
  putStop,
  removeFile,
  renameFile,
  retitle,
  setSeed,
  setting,
  stageStop,
  toCsv,
  toFragment,
  toScenarioFile,
  trial,
} from "../generated/wasm/engines";
import { arenaService } from "./arena-service";
import { mindsService } from "./minds-service";
import { exerciseService } from "./exercise-service";
import { tutorService } from "./tutor-service";

/** Short enough that an edit or a step never waits long behind another call. */
const SLICE_MS = 10;

const playbacks = new Map<number, Playback>();
let opened = 0;
/** Only the newest is kept. */
let explorer: PlotExplorer | null = null;

function playback(id: number): Playback {
  const found = playbacks.get(id);
  if (!found) throw new Error(`No playback ${id} is open.`);
  return found;
}

/** What the page can ask of the worker. Long work comes a slice a call, so not asking again cancels it. */
export const service = {
  examples,
  linkedUrl,
  parseLink,
  toFragment,
  toScenarioFile,
  decode,
  diagnose,
  importFiles,
  listProblems,
  chooseProblem,
  createFile,
  addFile,
  renameFile,
  removeFile,
  retitle,
  ...tutorService(playback, SLICE_MS),
  ...arenaService,
  ...mindsService(SLICE_MS),
  ...exerciseService,
  stageStop,
  listStops,
  setting,
  putStop,
  moveStop,
  listSearches,
  chooseSearch,
  toCsv,

  /** This alone is not sliced. It is for a worker of its own, and on the page's thread it would freeze the page. */
  trial(...parameters: Parameters<typeof trial>): Trial | null {
    return typeof document === "undefined" ? trial(...parameters) : null;
  },

  playScript,
  allowReplanning,
  setSeed,
  editHouse,

  explore(scenario: Scenario): void {
    const created = new PlotExplorer(scenario);
    explorer?.free();
    explorer = created;
  },
  /** How many of these seeds have been played. Both give null in a worker that has not explored. */
  exploreOn: (seeds: number): number | null => explorer?.play(seeds, SLICE_MS) ?? null,
  plots: (): PlotTree | null => explorer?.tree() ?? null,

  open(scenario: Scenario): { id: number; outline: Outline } {
    const created = new Playback(scenario);
    playbacks.set(++opened, created);
    return { id: opened, outline: created.outline() };
  },

  close(id: number): void {
    playback(id).free();
    playbacks.delete(id);
  },

  /** The moment, or else the tick reached so far. */
  seek(id: number, tick: number, agent: number): Moment | number {
    return playback(id).seek(tick, SLICE_MS) ? playback(id).moment(agent) : playback(id).tick();
  },

  /** The run's new inputs. Null if the input's tick is not reached yet. */
  act(id: number, { tick, act }: Input): Input[] | null {
    return playback(id).seek(tick, SLICE_MS) ? playback(id).act(act) : null;
  },

  /** Plays ahead for a slice, and says whether the whole timeline is known. */
  lookAhead: (id: number): boolean => playback(id).lookAhead(SLICE_MS),
  timeline: (id: number, agent: number): Timeline => playback(id).timeline(agent),
  /** These two give the number of steps so far, until their slices have recorded the tick's thinking. */
  step: (id: number, agent: number, tick: number, look: Look): Step | number =>
    playback(id).record(tick, agent, SLICE_MS) ?? playback(id).step(tick, agent, look),
  failure: (id: number, agent: number, tick: number): Failure | null | number =>
    playback(id).record(tick, agent, SLICE_MS) ?? playback(id).failure(tick, agent),
  hunt: (id: number, _agent: number, quest: Quest): Finding => playback(id).hunt(quest, SLICE_MS),
  reviewBreakpoints: (id: number, _agent: number, breakpoints: Breakpoint[]): BreakpointReview =>
    playback(id).reviewBreakpoints(breakpoints),
  values: (id: number, agent: number): FactGroup[] => playback(id).values(agent),
  outline: (id: number): Outline => playback(id).outline(),
  /** These three give false until their slices have covered the timeline. */
  profile: (id: number, agent: number): Profile | false => playback(id).profile(agent, SLICE_MS) ?? false,
  exportCsv: (id: number, agent: number): string | false =>
    playback(id).exportProfile(agent, false, SLICE_MS) ?? false,
  exportTrace: (id: number, agent: number): string | false =>
    playback(id).exportProfile(agent, true, SLICE_MS) ?? false,
  /** False until its slices have covered the timeline. */
  script: (id: number): string | null | false =>
    playback(id).lookAhead(SLICE_MS) && (playback(id).script() ?? null),
  /** As far as its slices have got. */
  compare: (id: number): Comparison => playback(id).compare(SLICE_MS),
  pose: (
    id: number,
    _inspected: number,
    agent: number,
    search?: [number, number],
  ): [string, Scenario] | null => playback(id).pose(agent, search?.[0], search?.[1]),
  problem: (id: number, agent: number): string | null => playback(id).problem(agent) ?? null,
};

export type Service = typeof service;
