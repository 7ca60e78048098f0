import { EditorSelection, type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Extent } from "../generated/editing/Extent";

const DURATION_MS = 2000;
/** More lines than this could not be seen at once. */
const MOST_LINES = 200;

const flashed = Decoration.line({ class: "cm-flashed" });
const setFlashed = StateEffect.define<DecorationSet>();
const timers = new WeakMap<EditorView, number>();

export const flashedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, { changes, effects }) =>
    effects.find((each): each is StateEffect<DecorationSet> => each.is(setFlashed))?.value ??
    lines.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export const isFlashing = (state: EditorState): boolean => Boolean(state.field(flashedLines, false)?.size);

/** Marks the lines of these extents for a moment, and scrolls to the longest. The focus stays where it is. */
export function flash(view: EditorView, extents: Extent[]): void {
  const { doc } = view.state;
  const spans = extents
    .toSorted((one, other) => other.to - other.from - (one.to - one.from))
    .slice(0, MOST_LINES)
    .map(({ from, to }) => {
      // An insertion may start or end with the line break that parts it from its neighbour.
      const text = doc.sliceString(from, to);
      const start = to - text.trimStart().length;
      return { first: doc.lineAt(start), last: doc.lineAt(start + text.trim().length) };
    });
  const numbers = new Set(
    spans.flatMap(({ first, last }) =>
      Array.from(
        { length: Math.min(last.number - first.number + 1, MOST_LINES) },
        (_, at) => first.number + at,
      ),
    ),
  );
  const lines = Decoration.set(
    [...numbers].map((number) => flashed.range(doc.line(number).from)),
    true,
  );
  const scrolls = spans
    .slice(0, 1)
    .map(({ first, last }) =>
      EditorView.scrollIntoView(EditorSelection.range(last.to, first.from), { y: "nearest", yMargin: 64 }),
    );
  view.dispatch({ effects: [setFlashed.of(lines), ...scrolls] });
  clearTimeout(timers.get(view));
  timers.set(
    view,
    window.setTimeout(() => view.dispatch({ effects: setFlashed.of(Decoration.none) }), DURATION_MS),
  );
}
