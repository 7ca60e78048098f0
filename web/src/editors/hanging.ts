// A line that wraps goes on under its own start, so that indentation still shows the nesting.

import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** In characters: how much further in the rest of a line stands, and how far in at most. */
const [HANG, DEEPEST] = [2, 14];

const hangs = Array.from({ length: DEEPEST + 1 }, (_, columns) =>
  Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }),
);

function hangsOf({ state: { doc }, viewport }: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = doc.lineAt(at);
    // Tab stops would move with the margin.
    const hang = text.includes("\t") ? null : hangs[Math.min(text.search(/[^ ]|$/) + HANG, DEEPEST)];
    if (hang) builder.add(from, from, hang);
    at = to + 1;
  }
  return builder.finish();
}

const hanging = ViewPlugin.define(
  (view) => ({
    decorations: hangsOf(view),
    update({ docChanged, viewportChanged }: ViewUpdate): void {
      if (docChanged || viewportChanged) this.decorations = hangsOf(view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

export const wrapping = [EditorView.lineWrapping, hanging];
