import { effect } from "@preact/signals";
import { messageOf } from "../../app/words";
import type { Player } from "../../timeline/player";
import { type Report, VERSION } from "./protocol";

/** A sandboxed or local parent has no origin to name, and an embed knows nothing that its address does not. */
export function report(event: Report): void {
  parent.postMessage({ planarium: VERSION, ...event }, "*");
}

export function reportError(error: unknown): void {
  report({ event: "error", message: messageOf(error) });
}

/** Returns what ends it. */
export function reportChanges({ session, isPlaying, tour }: Player): () => void {
  let last = "";
  return effect(() => {
    const [moment, index, trouble] = [session.view.value?.moment, tour.index.value, session.trouble.value];
    const fault = trouble ?? (moment ? null : "The sources have errors, so there is nothing to run.");
    const event: Report =
      fault === null
        ? {
            event: "state",
            tick: moment?.tick ?? 0,
            playing: isPlaying.value,
            stop: index === null ? null : index + 1,
            stops: tour.count.value,
          }
        : { event: "error", message: fault };
    if (last !== (last = JSON.stringify(event))) report(event);
  });
}
