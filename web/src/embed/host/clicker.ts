// A frame that has the focus swallows the clicker's keys, so it has to hand them on itself.

import type { Player } from "../../timeline/player";
import { isTaken } from "../../timeline/shortcuts";
import { CLICKS, type Direction } from "./protocol";
import { report } from "./reports";
import { isInElement, isOnSlide } from "./sight";

/** To the next stop, or else on to the deck. A frame with nothing to show never holds the talk up. */
export function click(player: Player | null, direction: Direction): void {
  if (direction > 0 ? player?.tour.next() : player?.tour.previous()) return;
  report({ event: "end", direction });
  // reveal.js takes commands as JSON.
  if (isOnSlide.peek() && !isInElement.peek())
    parent.postMessage(JSON.stringify({ method: direction > 0 ? "next" : "prev" }), "*");
  if (document.hasFocus()) parent.focus();
}

/** Outside a deck, only the page keys are a clicker's, and only if there are stops. */
export function hearKey(event: KeyboardEvent, player: Player | null): void {
  const direction = CLICKS[event.key];
  if (!direction || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isOnSlide.peek() === null && !(event.key.startsWith("Page") && player?.tour.count.peek())) return;
  // Arrows are left to what is steered with them. The page keys come back even from an editor.
  const isSteering =
    event.target instanceof Element &&
    event.target.closest("input, [role=tab], [role=tree], [role=separator]");
  if (event.key.startsWith("Arrow") && (isSteering || isTaken(event))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  click(player, direction);
}
