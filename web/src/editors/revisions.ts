// Changes to several files that are one step: undoing or redoing it in any of them does so in all.

import { invertedEffects, isolateHistory, redo, undo, undoDepth } from "@codemirror/commands";
import { type Extension, StateEffect, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Revision } from "../generated/editing/Revision";
import { say } from "./notes";
import { fileNamed } from "./workspace";

interface Part {
  name: string;
  view: EditorView;
  before: Text;
  after: Text;
  /** Of its history, with the step in it. */
  depth: number;
}

const step = StateEffect.define<Part[]>();
let isFollowing = false;

export function revise(origin: EditorView, { files, summary }: Revision): void {
  const parts: Part[] = [];
  for (const { file: name, changes } of files) {
    const view = fileNamed(origin.state, name)?.view;
    if (!view) continue;
    const before = view.state.doc;
    view.dispatch({ changes, effects: step.of(parts), annotations: isolateHistory.of("full") });
    parts.push({ name, view, before, after: view.state.doc, depth: undoDepth(view.state) });
  }
  say(origin, summary);
}

/** A file that was edited since is left as it is, since its own undo would take back something else. */
function follow(origin: EditorView, parts: Part[], isUndo: boolean): void {
  const missed: string[] = [];
  isFollowing = true;
  for (const { name, view, before, after, depth } of parts) {
    const [from, to] = isUndo ? [after, before] : [before, after];
    if (view === origin || view.state.doc.eq(to)) continue;
    const isNext = view.state.doc.eq(from) && undoDepth(view.state) === depth - Number(!isUndo);
    if (!isNext || !(isUndo ? undo : redo)(view)) missed.push(`\`${name}\``);
  }
  isFollowing = false;
  if (missed.length > 0) say(origin, `Left as it is, because it was edited since: ${missed.join(", ")}.`);
}

export const jointHistory: Extension = [
  invertedEffects.of(({ effects }) => effects.filter((each) => each.is(step))),
  EditorView.updateListener.of(({ view, transactions }) => {
    for (const transaction of isFollowing ? [] : transactions) {
      const parts = transaction.effects.find((each): each is StateEffect<Part[]> => each.is(step))?.value;
      const isUndo = transaction.isUserEvent("undo");
      if (parts && (isUndo || transaction.isUserEvent("redo"))) follow(view, parts, isUndo);
    }
  }),
];
