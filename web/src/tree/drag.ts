import { signal } from "@preact/signals";
import type { Place } from "../generated/editing/Place";
import type { RuleItem } from "./items";
import { below, topOf } from "./moves";
import type { Outliner } from "./outliner";

/** In CSS pixels: how far a press moves before it is a drag, and how near an edge it scrolls. */
const [SLACK, EDGE] = [6, 36];

interface Target {
  key: string;
  side: "above" | "below";
  place: Place;
}

export const dragging = signal<{ key: string; target: Target | null } | null>(null);

function targetAt(outliner: Outliner, x: number, y: number): Target | null {
  const row = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-key]");
  const [item, tree] = [outliner.find(row?.dataset.key), outliner.tree.peek()];
  if (!row || !item) return null;
  const { key, index } = item;
  if (item.kind === "plan") return { key, side: "below", place: topOf(tree, index) };
  if (item.kind !== "rule") return null;
  const { top, height } = row.getBoundingClientRect();
  if (y < top + height / 2) return { key, side: "above", place: { plan: item.node.plan, above: index } };
  // Below a caller come the rules of its plan, so the line is drawn where the rule would land.
  const items = outliner.items.peek();
  const next = items[items.indexOf(item) + 1];
  return next?.kind === "plan" && next.depth > item.depth
    ? { key: next.key, side: "below", place: topOf(tree, next.index) }
    : { key, side: "below", place: below(tree, item) };
}

/** A mouse drags a rule by any part of its row. A finger needs the grip, since elsewhere it scrolls. */
export function press(outliner: Outliner, { key, node }: RuleItem, start: PointerEvent): void {
  const pressed = start.target instanceof Element ? start.target : null;
  const scroller = pressed?.closest(".scrolls");
  if (!scroller || start.button !== 0 || (start.pointerType === "touch" && !pressed?.closest(".grip")))
    return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let { clientX: x, clientY: y } = start;

  const aim = (): void => {
    const target = targetAt(outliner, x, y);
    const now = { key, target: target?.key === key ? null : target };
    if (JSON.stringify(now) !== JSON.stringify(dragging.peek())) dragging.value = now;
  };
  const scroll = (): void => {
    if (listening.signal.aborted) return;
    const { top, bottom } = scroller.getBoundingClientRect();
    scroller.scrollTop += (Math.min(0, y - top - EDGE) + Math.max(0, y - bottom + EDGE)) / 4;
    aim();
    requestAnimationFrame(scroll);
  };
  const move = (event: PointerEvent): void => {
    ({ clientX: x, clientY: y } = event);
    if (dragging.peek()) aim();
    else if (Math.hypot(x - start.clientX, y - start.clientY) > SLACK) scroll();
  };
  const stop = (): void => {
    listening.abort();
    dragging.value = null;
  };
  const drop = (): void => {
    const [place, rule] = [dragging.peek()?.target?.place, outliner.find(key)?.index];
    stop();
    if (place && rule !== undefined) outliner.perform({ move: { rule, place } }, `Moved \`${node.name}\`.`);
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", drop, options);
  addEventListener("pointercancel", stop, options);
  addEventListener("keydown", (event) => event.key === "Escape" && stop(), options);
}
