import type { Scenario } from "../generated/Scenario";
import { keysUnder, recall, store } from "./storage";

const FORMAT = 1;

/** Work saved in the browser. `docs/sharing.md` gives the format. */
export interface Draft {
  format: number;
  title: string;
  /** In milliseconds since 1970. */
  saved: number;
  scenario: Scenario;
}

export function readDraft(key: string): Draft | null {
  try {
    const draft = JSON.parse(recall(`draft:${key}`) ?? "null") as Partial<Draft> | null;
    const isWhole =
      draft?.format === FORMAT && typeof draft.title === "string" && typeof draft.saved === "number";
    return isWhole && Array.isArray(draft.scenario?.files) ? (draft as Draft) : null;
  } catch {
    return null;
  }
}

/** Null deletes. Returns whether it worked. */
export function writeDraft(key: string, draft: Draft | null): boolean {
  return store(`draft:${key}`, draft && JSON.stringify(draft));
}

/** Newest first. */
export function listDrafts(): [string, Draft][] {
  const found = keysUnder("draft:").flatMap((key): [string, Draft][] => {
    const draft = readDraft(key);
    return draft ? [[key, draft]] : [];
  });
  return found.sort(([, one], [, other]) => other.saved - one.saved);
}

/** Saves one editor's work, and never over anyone else's. */
export class DraftKeeper {
  private written: string | null;

  constructor(private key: string | null) {
    this.written = key === null ? null : recall(`draft:${key}`);
  }

  /** The draft's key, or null if the browser would not store it. */
  save(title: string, scenario: Scenario): string | null {
    // If another tab has written the draft since, this one goes on in a draft of its own.
    const isOwn = this.key !== null && recall(`draft:${this.key}`) === this.written;
    const key = (isOwn ? this.key : null) ?? Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
    if (!writeDraft(key, { format: FORMAT, title, saved: Date.now(), scenario })) return null;
    [this.key, this.written] = [key, recall(`draft:${key}`)];
    return key;
  }
}
