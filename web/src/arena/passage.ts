// What passes between a tournament and the playground. It is small, since the workbench loads it.

import { recall, store } from "../app/storage";
import type { Scenario } from "../generated/Scenario";

/** The scenario from which the user has just come. */
export const passing: { scenario: Scenario | null } = { scenario: null };

const KEY = "tournament";

/** For a browser that stores nothing. */
let noted: string | null = null;

/** Opens a game's address, and notes the way back. */
export function leaveFor(game: string, report: string): void {
  location.hash = game;
  const way = JSON.stringify([location.hash, report]);
  noted = way;
  store(KEY, way, "session");
}

/** The address of the report whose game is at this address. */
export function wayBack(): string | null {
  const [game, report] = JSON.parse(noted ?? recall(KEY, "session") ?? "[]") as (string | undefined)[];
  return game === location.hash ? (report ?? null) : null;
}
