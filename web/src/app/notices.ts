import { signal } from "@preact/signals";
import { Refusal } from "../workers/refusal";
import { messageOf } from "./words";

export interface Notice {
  message: string;
  hint: string;
  isNews?: boolean;
}

/** What became of the files that were last brought. */
export const notices = signal<Notice[]>([]);
let toldAt = "";

/** News alone goes by itself after this long, as it covers a part of the inspector. */
const NEWS_MS = 15_000;

/** Refusals stay until they are dismissed, or the page moves on from the address that it has now. */
export function tell(told: Notice[]): void {
  toldAt = location.hash;
  notices.value = told;
  if (told.length > 0 && told.every(({ isNews }) => isNews))
    setTimeout(() => notices.peek() === told && tell([]), NEWS_MS);
}

addEventListener("hashchange", () => location.hash !== toldAt && tell([]));

export function noticeOf(error: unknown): Notice {
  if (error instanceof Refusal && error.diagnostics[0]) return error.diagnostics[0];
  return { message: messageOf(error), hint: "nothing has changed" };
}
