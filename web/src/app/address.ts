import { exerciseOfDraft, hasSheet } from "../exercise/sheet";
import type { Link } from "../generated/Link";
import type { Scenario } from "../generated/Scenario";
import { engines } from "../workers/engines";
import { refusal } from "../workers/refusal";
import { addDraft, readDraft } from "./drafts";
import { readView } from "./view";

/** A scenario that an address opens. */
export interface Opening {
  link: Link;
  /** The draft that it came from. */
  draft: string | null;
  /** That of the draft, for while it is broken. */
  title?: string;
  /** Of an exercise: what the work on it began with. */
  began?: Link;
  /** The address named a draft that this browser does not have. */
  lacksDraft: boolean;
}

/** Scenario files that have just become drafts. A draft keeps no moment, so each waits here for its opening. */
const awaited = new Map<string, Link>();

/** Null for the gallery. Fails if the address is damaged. */
export async function resolve(hash: string): Promise<Opening | null> {
  await engines.overtake();
  if (hash.length <= 1) return null;
  const fields = new URLSearchParams(hash.slice(1));
  const [exercise, isEmbed] = [fields.get("exercise"), readView(hash).panes !== null];
  if (exercise !== null) return (await import("../exercise/opening")).openExercise(exercise, isEmbed);
  // An embed never reads the library.
  const key = isEmbed ? null : fields.get("draft");
  const draft = key === null ? null : readDraft(key);
  if (key !== null && draft) {
    const link = { tick: null, agent: 0, ...awaited.get(key), scenario: draft.scenario };
    awaited.delete(key);
    return { link, draft: key, title: draft.title, began: draft.began, lacksDraft: false };
  }
  if (key !== null && !fields.has("example"))
    throw refusal("this draft is not saved in this browser", "ask for a link made with Share");
  const link = await readLink(hash);
  return { link, draft: null, began: beginning(link), lacksDraft: key !== null };
}

const beginning = (link: Link): Link | undefined => (hasSheet(link.scenario) ? link : undefined);

async function readLink(hash: string): Promise<Link> {
  const url = await engines.call("linkedUrl", hash);
  const file = url === undefined ? undefined : await (await import("./hosted")).fetchHosted(url);
  return engines.call("parseLink", hash, file);
}

/** Saves it as a new draft, and gives the address that opens that at the link's moment. */
export function adopt(title: string, link: Link): string {
  const key = addDraft(title, link.scenario, beginning(link));
  awaited.set(key, link);
  return draftAddress(key, link.scenario);
}

/** The draft will next open at the link's moment. */
export function keepMoment(key: string, link: Link): void {
  awaited.set(key, link);
}

/** It names the example too, so that it shows something in a browser without the draft. */
export function draftAddress(key: string, { origin }: Scenario): string {
  const exercise = exerciseOfDraft(key);
  if (exercise !== null) return `#exercise=${exercise}`;
  return `#${origin ? `example=${origin.id}&` : ""}draft=${key}`;
}

export function pageAddress(fragment: string): string {
  return `${location.href.split("#")[0] ?? ""}#${fragment}`;
}
