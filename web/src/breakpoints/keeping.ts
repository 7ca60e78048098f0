// Breakpoints outlive a reload of their tab. Lines fit only the texts that they were set in, so they come back
// only to those.

import { recall, store } from "../app/storage";
import type { Breakpoint } from "../generated/Breakpoint";
import type { Session } from "../timeline/session";
import { breakpointsOf } from "./list";

const KEY = "breakpoints";

function fingerprint({ scenario }: Session): number {
  let hash = 0;
  for (const each of JSON.stringify(scenario.peek().files)) hash = (hash * 31 + each.charCodeAt(0)) | 0;
  return hash;
}

/** Returns what stops it. */
export function keepBreakpoints(session: Session): () => void {
  const [list, kept] = [breakpointsOf(session), recall(KEY, "session")];
  store(KEY, null, "session");
  const [texts, entries] = JSON.parse(kept ?? "[]") as [number, [Breakpoint, boolean][]] | [];
  for (const [breakpoint, isOn] of entries && texts === fingerprint(session) ? entries : [])
    list.add(breakpoint, isOn);
  const save = (): void => {
    const all = list.entries.peek().map(({ breakpoint, isOn }) => [breakpoint, isOn]);
    if (all.length > 0) store(KEY, JSON.stringify([fingerprint(session), all]), "session");
  };
  addEventListener("pagehide", save);
  return () => removeEventListener("pagehide", save);
}
