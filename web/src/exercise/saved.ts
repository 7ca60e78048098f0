import { draftAddress } from "../app/address";
import { listDrafts } from "../app/drafts";
import type { Scenario } from "../generated/Scenario";
import { failureIn, sheetOf } from "./sheet";

/** The address of the newest work in this browser on an exercise with the same sheet. */
export function savedWork(exercise: Scenario): string | null {
  const found = listDrafts().find(
    ([, { began, scenario }]) => began && !failureIn(began) && sheetOf(scenario) === sheetOf(exercise),
  );
  return found ? draftAddress(found[0], found[1].scenario) : null;
}
