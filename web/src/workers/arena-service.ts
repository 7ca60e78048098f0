import type { ArenaDelivery } from "../generated/ArenaDelivery";
import type { ArenaEntry } from "../generated/ArenaEntry";
import type { ArenaFault } from "../generated/ArenaFault";
import type { ArenaGame } from "../generated/ArenaGame";
import type { ArenaOutlook } from "../generated/ArenaOutlook";
import type { ArenaReport } from "../generated/ArenaReport";
import type { Design } from "../generated/Design";
import type { Scenario } from "../generated/Scenario";
import type { Source } from "../generated/Source";
import { deliver, listEntries, listPresets, Venue } from "../generated/wasm/engines";

export type Printout = Parameters<Venue["print"]>[1];

let venue: Venue | null = null;

function hosted(): Venue {
  if (!venue) throw new Error("No tournament is open.");
  return venue;
}

/** The calls about the tournament that was last hosted. */
export const venueService = {
  outlook: (): ArenaOutlook => hosted().outlook(),
  faultsOf: (entry: ArenaEntry): ArenaFault[] => hosted().faultsOf(JSON.stringify(entry)),
  /** A game is not sliced, so on the page's thread it would freeze the page. */
  playGame: (index: number): ArenaGame | null =>
    typeof document === "undefined" ? hosted().play(index) : null,
  gameScenario: (index: number): Scenario => hosted().scenario(index),
  tournamentFiles: (): Source[] => hosted().files(),
  reportOn: (games: ArenaGame[]): ArenaReport => hosted().report(JSON.stringify(games)),
  printResults: (games: ArenaGame[], form: Printout): string => hosted().print(JSON.stringify(games), form),
};

export const arenaService = {
  listPresets,
  listEntries,
  deliver: (files: Source[], open: Design): ArenaDelivery => deliver(files, JSON.stringify(open)),
  host(design: Design): void {
    venue?.free();
    venue = null;
    venue = new Venue(JSON.stringify(design));
  },
  ...venueService,
};
