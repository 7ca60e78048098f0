import { type Signal, signal } from "@preact/signals";
import type { Diagnostic } from "../generated/Diagnostic";
import type { Session } from "../timeline/session";

/** What an exercise asks of the editors. */
export interface Rules {
  /** For while the run, which has its own, cannot start. */
  title?: string;
  /** Why a file cannot be edited, or null if it can. */
  whyLocked: (name: string) => string | null;
  /** Files that cannot be renamed or removed. */
  given: string[];
  /** A file that has no tab. */
  hidden?: string;
  /** Those of files that the run does not read. */
  errors: Diagnostic[];
}

export const NO_RULES: Rules = { whyLocked: () => null, given: [], errors: [] };

const all = new WeakMap<Session, Signal<Rules>>();

export function rulesOf(session: Session): Signal<Rules> {
  const rules = all.get(session) ?? signal(NO_RULES);
  all.set(session, rules);
  return rules;
}
