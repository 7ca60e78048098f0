// What the element knows of decks. It takes the clicker's keys before the deck does, while it has a stop to
// go to, and otherwise leaves them alone. So the deck can be of any make.

import { CLICKS, type Direction } from "../host/protocol";

/** A scenario that is on show in a deck. */
export interface Clickable {
  element: Element;
  /** False if it has no stop that way. */
  advance(direction: Direction): boolean;
}

export const onShow = new Set<Clickable>();

/** A slide that appears this soon after a key was brought by it. Transitions take up to a second. */
const ARRIVAL_MS = 1500;
let lastClick: { direction: Direction; at: number } | null = null;

export const isInDeck = (element: Element): boolean =>
  element.closest(".reveal, .slidev-page, planarium-scenario[clicker]") !== null;

/** reveal.js lays out every slide at once for a PDF. */
export const isPrinting = (): boolean => document.documentElement.matches(".reveal-print, .print-pdf");

/** reveal.js keeps the slides nearby in place, and only fades them out. */
export function isOnShow(element: Element, isInView: boolean): boolean {
  const away = ".past, .future, .fragment:not(.visible)";
  if (element.closest(`.reveal :is(${away}), .reveal:is(.overview, .paused, :not(.ready))`)) return false;
  return isInView || element.closest(".reveal:not(.embedded) .present") !== null;
}

/** How much the deck enlarges its slides. */
export function scaleOf(element: Element): number {
  const slides = element.closest<HTMLElement>(".reveal .slides, .slidev-slide-content");
  return slides?.offsetWidth ? slides.getBoundingClientRect().width / slides.offsetWidth : 1;
}

/** The way that the clicker has just moved the deck, if it has. */
export function arrival(): Direction | null {
  return lastClick && performance.now() < lastClick.at + ARRIVAL_MS ? lastClick.direction : null;
}

/** The scenario that is handing a key on, which must not be given it back. */
let finished: Clickable | null = null;

/** Presses the key that the frame swallowed. */
export function handOn(direction: Direction, from: Clickable): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  // reveal.js goes by the old `keyCode`.
  const keys = direction > 0 ? { key: "PageDown", keyCode: 34 } : { key: "PageUp", keyCode: 33 };
  const press = (type: string): boolean =>
    document.body.dispatchEvent(new KeyboardEvent(type, { ...keys, code: keys.key, bubbles: true }));
  finished = from;
  press("keydown");
  finished = null;
  // Slidev watches which keys are held, and has to see it down first.
  setTimeout(() => press("keyup"));
}

export function hearKeys(): void {
  addEventListener("pointerdown", () => (lastClick = null), { capture: true });
  addEventListener("keydown", hear, { capture: true });
}

function hear(event: KeyboardEvent): void {
  const direction = directionOf(event);
  lastClick = null;
  if (!direction) return;
  const able = [...onShow].filter((one) => one !== finished && !waitsForFragment(one.element, direction));
  able.sort((one, other) => (precedes(one.element, other.element) ? -direction : direction));
  if (able.some((one) => one.advance(direction))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastClick = { direction, at: performance.now() };
  }
}

function directionOf(event: KeyboardEvent): Direction | undefined {
  const [target] = event.composedPath();
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (isIn("input, textarea, select, dialog, [contenteditable]")) return undefined;
  if (event.key === " " && !isIn("button, summary")) return event.shiftKey ? -1 : 1;
  return event.shiftKey ? undefined : CLICKS[event.key];
}

const precedes = (one: Element, other: Element): boolean =>
  (one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;

/** The fragments of a reveal.js slide take their turns before and after the stops, as they are written. */
function waitsForFragment(element: Element, direction: Direction): boolean {
  const fragments = [...(element.closest(".reveal section")?.querySelectorAll(".fragment") ?? [])];
  return fragments.some((fragment) =>
    direction > 0
      ? !fragment.matches(".visible") && precedes(fragment, element)
      : fragment.matches(".visible") && precedes(element, fragment),
  );
}
