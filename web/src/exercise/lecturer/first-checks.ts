// The checks that a new exercise starts with.

import type { Scenery } from "../../generated/Scenery";

export type World = Scenery["world"];

export interface Sample {
  title: string;
  /** Its other lines of TOML. */
  asks: string;
}

const happens = (title: string, event: string): Sample => ({
  title,
  asks: `eventually = "(event ${event})"`,
});

const SCORES: Sample = { title: "It scores", asks: "score = 1" };
const NEVER_FAILS: Sample = { title: "No action fails", asks: 'never = "(event ACTION_FAILED)"' };
const REPLANS: Sample = {
  title: "A broken plan is replaced",
  asks: 'when = "(event PLAN_BROKEN)"\nthen = "(event PLAN_FOUND)"\nwithin = 30',
};

/** It suits any world, and is short enough for the largest. */
export const ACTS: Sample = { title: "It acts", asks: 'ticks = 60\neventually = "(event ACTION_SEL)"' };

/** For each world, the better first checks come first. */
export const FIRST: Record<World, Sample[]> = {
  problem: [
    { title: "The problem can be solved", asks: "solvable = true" },
    happens("The goal is reached", "GOAL_REACHED"),
    happens("A plan is carried out", "PLAN_DONE"),
  ],
  dog: [happens("The dog catches the ball", "BALL_CAUGHT"), SCORES],
  guard: [happens("A thief is caught", "THIEF_CAUGHT"), SCORES],
  spy: [happens("The spy escapes", "ESCAPED")],
  cover: [SCORES, happens("A shot hits", "HIT")],
  quest: [happens("A quest is done", "QUEST_DONE")],
  scene: [happens("The goal is reached", "GOAL_REACHED")],
  city: [],
  blank: [],
};

const COSTS: Sample = { title: "A cheapest plan costs 7", asks: "cost = 7" };
const OF_HIERARCHIES: Sample[] = [COSTS, { title: "The plan has 3 kinds of action", asks: "uses = 3" }];
const OF_PLANS: Sample[] = [
  COSTS,
  { title: "This plan is not valid", asks: 'rejects = ["(ACTION OBJECT)"]' },
  { title: "This can never be", asks: 'impossible = "(and (FACT) (FACT))"' },
];
const OF_RUNS: Sample[] = [
  NEVER_FAILS,
  { title: "It scores 3, whatever the seed", asks: "seeds = 5\nscore = 3" },
];

export const tableOf = ({ title, asks }: Sample): string =>
  `[[checks]]\ntitle = ${JSON.stringify(title)}\n${asks}\n`;

/** As comments. */
export function samplesFor(world: World, first: Sample, isHierarchical: boolean): string {
  const ofRuns = world === "dog" || world === "blank" ? OF_RUNS : [...OF_RUNS, REPLANS];
  const ofPlans = isHierarchical ? OF_HIERARCHIES : OF_PLANS;
  const samples = first === FIRST.problem[0] ? ofPlans : ofRuns;
  return samples.map((sample) => tableOf(sample).replace(/^(?=.)/gm, "# ")).join("\n");
}
