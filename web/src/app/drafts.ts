import type { Link } from "../generated/Link";
import type { Scenario } from "../generated/Scenario";
import { keysUnder, newKey, recall, store } from "./storage";

const FORMAT = 1;

/** Work saved in the browser. `docs/sharing.md` gives the format. */
export interface Draft {
  format: number;
  title: string;
  /** In milliseconds since 1970. */
  saved: number;
  scenario: Scenario;
  /** Of an exercise that was handed out: the link that was opened. */
  began?: Link;
}

/** Those that the browser would not store. They last as long as this tab, where there is room for them. */
const unsaved = new Map(
  keysUnder("draft:", "session").map((key) => [key, recall(`draft:${key}`, "session")]),
);

export const isUnsaved = (key: string): boolean => unsaved.has(key);

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

const textOf = (key: string): string | null => unsaved.get(key) ?? recall(`draft:${key}`);

export function readDraft(key: string): Draft | null {
  try {
    const draft = JSON.parse(textOf(key) ?? "null") as Partial<Draft> | null;
    const isWhole =
      draft?.format === FORMAT && typeof draft.title === "string" && typeof draft.saved === "number";
    return isWhole && Array.isArray(draft.scenario?.files) ? (draft as Draft) : null;
  } catch {
    return null;
  }
}

/** Null deletes. */
export function writeDraft(key: string, draft: Draft | null): void {
  const text = draft && JSON.stringify(draft);
  if (store(`draft:${key}`, text) || text === null) unsaved.delete(key);
  else unsaved.set(key, text);
  store(`draft:${key}`, unsaved.get(key) ?? null, "session");
}

/** Gives its key. */
export function addDraft(title: string, scenario: Scenario, began?: Link, key = newKey()): string {
  writeDraft(key, { format: FORMAT, title, saved: Date.now(), scenario, began });
  return key;
}

/** For when room has been made. */
export function retryUnsaved(): void {
  for (const key of [...unsaved.keys()]) writeDraft(key, readDraft(key));
}

/** Newest first. */
export function listDrafts(): [string, Draft][] {
  const found = [...new Set([...keysUnder("draft:"), ...unsaved.keys()])].flatMap(
    (key): [string, Draft][] => {
      const draft = readDraft(key);
      return draft ? [[key, draft]] : [];
    },
  );
  return found.sort(([, one], [, other]) => other.saved - one.saved);
}

/** Saves one editor's work, and never over anyone else's. */
export class DraftKeeper {
  private written: string | null;
  /** What the store had then, which differs if it was full. */
  private stored: string | null = null;

  constructor(
    private key: string | null,
    private readonly began: Link | undefined,
    private readonly onFork: () => void,
  ) {
    this.written = key === null ? null : textOf(key);
    this.stored = recall(`draft:${key}`);
  }

  /** Gives the draft's key. */
  save(title: string, scenario: Scenario): string {
    // If another tab has written the draft since, this one goes on in a draft of its own.
    const now = recall(`draft:${this.key}`);
    const isForked = this.key !== null && now !== this.stored && now !== this.written;
    if (isForked && now !== null) this.onFork();
    this.key = addDraft(title, scenario, this.began, isForked ? undefined : (this.key ?? undefined));
    [this.written, this.stored] = [textOf(this.key), recall(`draft:${this.key}`)];
    return this.key;
  }
}
