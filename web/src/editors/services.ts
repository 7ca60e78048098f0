import { signal } from "@preact/signals";
import initialize, { Sfhrp } from "../generated/wasm/editing";
import moduleUrl from "../generated/wasm/editing_bg.wasm?url";
import type { Session } from "../timeline/session";

/** The editors' own wasm module. Unless it is ready, the text editors work on without its help. */
export const services = signal<"unasked" | "loading" | "ready" | "missing" | "crashed">("unasked");

/** Tries again after a failed download. */
export async function loadServices(): Promise<void> {
  if (!["unasked", "missing"].includes(services.peek())) return;
  services.value = "loading";
  try {
    // As bytes, because static hosts do not always serve the type that streaming compilation needs.
    await initialize({ module_or_path: await (await fetch(moduleUrl)).arrayBuffer() });
    services.value = "ready";
  } catch {
    services.value = "missing";
  }
}

let bound: { descriptor: unknown; sfhrp: Sfhrp } | null = null;

/** Null if the services cannot answer. */
export function guarded<Answer>(question: () => Answer): Answer | null {
  if (services.peek() !== "ready") return null;
  try {
    return question();
  } catch (error) {
    // After a panic the module's memory cannot be trusted.
    console.error(error);
    services.value = "crashed";
    return null;
  }
}

/** Asks in the words of the world on show. */
export function ask<Answer>(session: Session, question: (sfhrp: Sfhrp) => Answer): Answer | null {
  const descriptor = session.view.peek()?.outline.descriptor;
  return guarded(() => {
    if (!bound || bound.descriptor !== descriptor) {
      bound?.sfhrp.free();
      bound = { descriptor, sfhrp: new Sfhrp(descriptor) };
    }
    return question(bound.sfhrp);
  });
}
