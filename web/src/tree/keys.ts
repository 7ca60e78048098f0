import { type Direction, step } from "./moves";
import type { Outliner } from "./outliner";

const DIRECTIONS: Partial<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "out",
  ArrowRight: "in",
};

export function handleKey(outliner: Outliner, event: KeyboardEvent): void {
  // No key that is pressed in the tree reaches the timeline.
  event.stopPropagation();
  if (!event.defaultPrevented && event.target instanceof HTMLElement && act(outliner, event, event.target))
    event.preventDefault();
}

/** Whether the key meant something. */
function act(outliner: Outliner, event: KeyboardEvent, target: HTMLElement): boolean {
  const { key, altKey, shiftKey } = event;
  const items = outliner.items.peek();
  const row = target.closest<HTMLElement>("[data-key]");
  const [item, opened] = [outliner.find(row?.dataset.key), outliner.opened.peek()];
  const seek = (sought: string | undefined): void => {
    if (sought) outliner.sought.value = { key: sought, takesFocus: true };
  };
  const direction = DIRECTIONS[key];

  if (event.ctrlKey || event.metaKey) {
    const way = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()] as
      "undo" | "redo" | undefined;
    if (!way || target.dataset.dirty) return false;
    outliner.travel(way);
  } else if (key === "Escape") {
    // With nothing left to close, it hands the keys back to the timeline, as in the text editor.
    if (!opened && outliner.addingTo.peek() === null) target.blur();
    outliner.open(null);
    seek(opened?.key);
  } else if (!item) {
    return false;
  } else if (altKey && direction && item.kind === "rule") {
    outliner.perform(step(outliner.tree.peek(), item, direction), `Moved \`${item.node.name}\`.`);
  } else if ((key === "Delete" || key === "Backspace") && item.kind === "rule") {
    outliner.remove(item);
  } else {
    const at = items.indexOf(item);
    const next = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: items.length - 1 }[key];
    if (next === undefined) return false;
    seek(items[next]?.key);
  }
  return true;
}
