import { signal } from "@preact/signals";
import { Refusal } from "../../workers/engines";

export interface Notice {
  message: string;
  hint: string;
  isNews?: boolean;
}

/** What became of the files that were last brought. */
export const notices = signal<Notice[]>([]);
let toldAt = "";

/** They stay until they are dismissed, or the page moves on from the address that it has now. */
export function tell(told: Notice[]): void {
  toldAt = location.hash;
  notices.value = told;
}

addEventListener("hashchange", () => location.hash !== toldAt && tell([]));

export function noticeOf(error: unknown): Notice {
  if (error instanceof Refusal && error.diagnostics[0]) return error.diagnostics[0];
  return { message: error instanceof Error ? error.message : String(error), hint: "nothing has changed" };
}
