// What the page can tell of an exercise without the engines.

import type { Link } from "../generated/Link";
import type { Scenario } from "../generated/Scenario";

export const SHEET = "exercise.toml";
export const SECRET = "secret-";
export const SECRET_CHECKS = "secret-checks.toml";

export const isSecret = (name: string): boolean => name.toLowerCase().startsWith(SECRET);

export const hasSecrets = ({ files }: Scenario): boolean => files.some(({ name }) => isSecret(name));

export const sheetOf = ({ files }: Scenario): string | undefined =>
  files.find(({ name }) => name === SHEET)?.text;

export const hasSheet = (scenario: Scenario): boolean => sheetOf(scenario) !== undefined;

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
