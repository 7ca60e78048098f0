import type { RefObject } from "preact";
import { type Inputs, useLayoutEffect, useRef } from "preact/hooks";

/** A ref for a frame that scrolls to what matters whenever the inputs, or its own size, change. */
export function useFollowing(
  follow: (frame: HTMLElement) => void,
  inputs: Inputs,
): RefObject<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const frame = ref.current;
    if (!frame) return;
    // It calls back once at the start too, before the next paint.
    const observer = new ResizeObserver(() => follow(frame));
    observer.observe(frame);
    return () => observer.disconnect();
  }, inputs);
  return ref;
}
