import type { Glimpse } from "../generated/Glimpse";
import type { Scenario } from "../generated/Scenario";
import type { Standings } from "../generated/Standings";
import { chooseMind, diagnoseBench, Lineup, listMinds } from "../generated/wasm/engines";

const changes = { listMinds, chooseMind, diagnoseBench };

/** A page compares one set of minds at a time, so the worker has one lineup. */
interface LineupCalls {
  castLineup(scenario: Scenario, agent: number, minds: string[]): void;
  /** A glimpse of each column, or else the tick that all have reached. */
  seekLineup(tick: number): Glimpse[] | number;
  /** Plays ahead for a slice, and says whether all the timelines are known. */
  surveyLineup(): boolean;
  standings(): Standings | null;
  closeLineup(): void;
}

/** The calls of the Mind switch and the compare view. */
export function mindsService(milliseconds: number): typeof changes & LineupCalls {
  let kept: Lineup | null = null;
  const lineup = (): Lineup => (kept ??= new Lineup());
  return {
    ...changes,
    castLineup: (scenario, agent, minds) => lineup().cast(scenario, agent, minds),
    seekLineup: (tick) => lineup().seek(tick, milliseconds),
    surveyLineup: () => lineup().lookAhead(milliseconds),
    standings: () => lineup().standings(),
    closeLineup: () => {
      kept?.free();
      kept = null;
    },
  };
}
