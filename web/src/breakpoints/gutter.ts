// Breakpoints on an editor's line numbers. The list holds them, and the editor only shows and moves them.

import {
  type ChangeSet,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import {
  EditorView,
  GutterMarker,
  keymap,
  lineNumberMarkers,
  lineNumbers,
  ViewPlugin,
} from "@codemirror/view";
import type { Session } from "../timeline/session";
import { breakpointsOf, type Entry } from "./list";

class Marker extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

const [ON, OFF] = [new Marker("cm-breakpoint"), new Marker("cm-breakpoint cm-breakpoint-off")];
const show = StateEffect.define<RangeSet<Marker>>();

const markers = StateField.define<RangeSet<Marker>>({
  create: () => RangeSet.of([]),
  update: (old, { effects, changes }) => effects.find((each) => each.is(show))?.value ?? old.map(changes),
  provide: (field) => lineNumberMarkers.from(field),
});

/** Where a line is after an edit. One that was replaced whole is looked for in what replaced it. */
export function followLine(number: number, before: Text, changes: ChangeSet, after: Text): number | null {
  if (number > before.lines) return null;
  const line = before.line(number);
  const [start, text] = [line.to - line.text.trimStart().length, line.text.trim()];
  let result: number | null = after.lineAt(changes.mapPos(start, 1)).number;
  changes.iterChangedRanges((from, to, newFrom, newTo) => {
    if (from > start || to < start + text.length) return;
    const [first, last] = [after.lineAt(newFrom).number, after.lineAt(newTo).number];
    const wanted = first + number - before.lineAt(from).number;
    const alike = Array.from({ length: last - first + 1 }, (_, offset) => first + offset)
      .filter((each) => after.line(each).text.trim() === text)
      .sort((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
    result = alike[0] ?? null;
  });
  return result;
}

export function breakpointGutter(session: Session, file: string): Extension {
  const list = breakpointsOf(session);
  const toggle = ({ state }: EditorView, position: number): boolean => {
    list.toggle({ kind: "line", file, line: state.doc.lineAt(position).number });
    return true;
  };
  const draw = (view: EditorView, entries: Entry[]): void => {
    const { doc } = view.state;
    const ranges = entries.flatMap(({ breakpoint, isOn, placed }) => {
      if (breakpoint.kind !== "line" || breakpoint.file !== file || breakpoint.line > doc.lines) return [];
      return [(isOn && !placed?.verdict.flaw ? ON : OFF).range(doc.line(breakpoint.line).from)];
    });
    if (ranges.length + view.state.field(markers).size > 0)
      view.dispatch({ effects: show.of(RangeSet.of(ranges, true)) });
  };
  return [
    markers,
    EditorView.editorAttributes.of({ class: "cm-takes-breakpoints" }),
    lineNumbers({ domEventHandlers: { click: (view, line) => toggle(view, line.from) } }),
    keymap.of([{ key: "F9", run: (view) => toggle(view, view.state.selection.main.head) }]),
    ViewPlugin.define((view) => {
      // An editor takes no change in the middle of one.
      const redraw = (): void => queueMicrotask(() => draw(view, list.entries.peek()));
      return {
        update({ docChanged, startState, changes, state }): void {
          if (!docChanged) return;
          list.follow(file, (line) => followLine(line, startState.doc, changes, state.doc));
          redraw();
        },
        destroy: list.entries.subscribe(redraw),
      };
    }),
  ];
}
