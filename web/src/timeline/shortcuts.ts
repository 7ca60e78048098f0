import type { Player } from "./player";

const STRIDE = 10;

export const shortcuts = [
  ["Space", "Play or pause"],
  ["← →", `Step back or forward; with Shift, by ${STRIDE}`],
  ["PgUp PgDn", "The same for a clicker, or with stops the previous or next one"],
  ["↓ ↑", "Step into a tick's thinking, or out of it"],
  ["Home", "Back to the start, or inside a tick to its first step"],
  ["End", "Inside a tick: to its last step"],
  ["O U", "Inside a tick: step over, or finish the parent"],
  ["P N", "In a decomposition: the previous or next failure"],
  ["E", "Enlarge the decomposition or the search"],
] as const;

/** A button that was clicked keeps the focus, but Space is not meant for it as it is after Tab. */
let usesPointer = false;
addEventListener("pointerdown", () => (usesPointer = true), { capture: true });
addEventListener("keydown", ({ key }) => (usesPointer &&= key !== "Tab"), { capture: true });

/** Whether a key belongs to what has the focus, rather than to the page. */
export function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const within = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  return (
    within(".cm-editor, input:not([type=range]), textarea, select, dialog") ||
    (event.key === " " && !usesPointer && within("button, summary")) ||
    (["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home"].includes(event.key) &&
      within(".scrolls:not(.thoughts, .steps)"))
  );
}

/** A clicker goes through the stops. Before a class, it does so whatever has the focus, and so do the arrows. */
export function handleStopKey(event: KeyboardEvent, { tour, layout }: Player): void {
  const by = { PageUp: -1, PageDown: 1, ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || tour.count.peek() === 0 || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey)
    return;
  const isShow = layout.isEmbed || layout.isPresenting.peek();
  const within = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (event.key.startsWith("Arrow")) {
    if (!isShow || isTaken(event) || within("input, [role=tab], [role=separator], [role=tree]")) return;
  } else if (isShow ? within("dialog") : isTaken(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (by > 0) tour.next();
  else tour.previous();
}

export function handleKey(event: KeyboardEvent, player: Player, stepsInside: boolean): void {
  const stride = event.shiftKey ? STRIDE : 1;
  const actions: Partial<Record<string, () => void>> = {
    " ": () => player.toggle(),
    ArrowLeft: () => player.step(-stride),
    ArrowRight: () => player.step(stride),
    PageUp: () => player.step(-stride),
    PageDown: () => player.step(stride),
    Home: () => player.seek(0),
    ...(stepsInside && {
      ArrowDown: () => (player.inside.peek() ? player.step(stride) : void player.stepInto()),
      ArrowUp: () => player.stepOut(),
    }),
  };
  const action = actions[event.key];
  if (!action || isTaken(event)) return;
  event.preventDefault();
  // Some browsers would still press the button when Space is let go.
  if (event.key === " " && event.target instanceof HTMLButtonElement) event.target.blur();
  action();
}
