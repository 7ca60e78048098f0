// Whether anybody can see this page. A frame that is out of sight does no work at all.

import { computed, signal } from "@preact/signals";
import { FROM_ELEMENT, SLIDE_START, SLIDE_STOP } from "./protocol";

export const isFramed = parent !== window;

/** What the deck last said of this frame's slide. Null outside a deck. */
export const isOnSlide = signal<boolean | null>(null);
export const isInElement = signal(false);
const isInView = signal(!isFramed);
const isInFront = signal(!isFramed || !document.hidden);

/** Pictures move only while this holds. A slide that has faded out is still in view, so the deck has a say. */
export const isSeen = computed(() => isInFront.value && isInView.value && isOnSlide.value !== false);

/** The engines have a head start on a slide that is still sliding in. */
const mayWork = computed(() => isInFront.value && (isOnSlide.value ?? isInView.value));

/** Waits until there is a reason to work. */
export async function awake(): Promise<void> {
  if (mayWork.peek()) return;
  let stop: (() => void) | undefined;
  await new Promise<void>((resolve) => (stop = mayWork.subscribe((may) => may && resolve())));
  stop?.();
}

if (isFramed) {
  new IntersectionObserver((entries) => {
    isInView.value = entries.at(-1)?.isIntersecting === true;
  }).observe(document.documentElement);
  document.addEventListener("visibilitychange", () => (isInFront.value = !document.hidden));
  addEventListener("message", ({ source, data }: MessageEvent<unknown>) => {
    if (source !== parent) return;
    if (data === SLIDE_START || data === SLIDE_STOP) isOnSlide.value = data === SLIDE_START;
    if (data === FROM_ELEMENT) isInElement.value = true;
  });
}
