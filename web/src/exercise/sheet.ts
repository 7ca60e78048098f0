// What the page can tell of an exercise without the engines.

import type { Link } from "../generated/Link";
import type { Scenario } from "../generated/Scenario";

export const SHEET = "exercise.toml";

export const hasSheet = ({ files }: Scenario): boolean => files.some(({ name }) => name === SHEET);

export interface Failed {
  /** The check's title. */
  check: string;
  why: string;
}

/** Null unless this is a lecturer's link to a failure. */
export function failureIn(link: Link | undefined): Failed | null {
  const fields = new URLSearchParams(link?.view);
  const check = fields.get("failed");
  return check === null ? null : { check, why: fields.get("why") ?? "" };
}

const BUNDLED = "exercise-";

/** Work on a bundled exercise has one draft, which `#exercise=ID` goes back to. */
export const draftOfExercise = (id: string): string => BUNDLED + id;

export const exerciseOfDraft = (key: string | null): string | null =>
  key?.startsWith(BUNDLED) ? key.slice(BUNDLED.length) : null;
