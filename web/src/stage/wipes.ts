import { signal } from "@preact/signals";

/** Counts the times that the browser has emptied a canvas, as it may in a hidden tab. Kept pictures are then void. */
export const wipes = signal(0);

export function watchForWipes(canvas: HTMLCanvasElement): void {
  canvas.addEventListener("contextrestored", () => wipes.value++);
}
