import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Lines } from "../generated/Lines";
import { isFlashing } from "./flash";

/** In CSS pixels. */
const MARGIN = 24;

const lit = Decoration.line({ class: "cm-lit" });
const setLit = StateEffect.define<Lines | null>();

export const litLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { changes, effects, newDoc }) {
    const effect = effects.findLast((each) => each.is(setLit));
    if (!effect?.is(setLit)) return decorations.map(changes);
    const { first = 1, last = 0 } = effect.value ?? {};
    const length = Math.min(last, newDoc.lines) - first + 1;
    return Decoration.set(Array.from({ length }, (_, index) => lit.range(newDoc.line(first + index).from)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function light(view: EditorView, lines: Lines | null): void {
  view.dispatch({ effects: setLit.of(lines) });
}

/** Scrolls only if some of the lines are out of sight, and never away from a change that is being shown. */
export function bringIntoSight(view: EditorView, { first, last }: Lines): void {
  if (isFlashing(view.state)) return;
  const { doc } = view.state;
  const block = (line: number): { top: number; bottom: number; from: number } =>
    view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
  const [{ top, from }, { bottom }, { scrollTop, clientHeight }] = [
    block(first),
    block(last),
    view.scrollDOM,
  ];
  if (top >= scrollTop && bottom + MARGIN <= scrollTop + clientHeight) return;
  const yMargin = Math.max(MARGIN, (clientHeight - (bottom - top)) / 2);
  view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "start", yMargin }) });
}
