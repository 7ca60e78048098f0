// A line under an editor that says what a command did, or why it did nothing.

import { StateEffect, StateField } from "@codemirror/state";
import { EditorView, showPanel } from "@codemirror/view";
import { capital } from "../app/words";
import type { Declined } from "../generated/editing/Declined";
import { prose } from "./prose";

const setNote = StateEffect.define<string>();

/** It stays until the text or the caret moves. */
export const notes = StateField.define<string>({
  create: () => "",
  update: (note, { effects, docChanged, selection }) =>
    effects.find((each): each is StateEffect<string> => each.is(setNote))?.value ??
    (docChanged || selection ? "" : note),
  provide: (field) =>
    showPanel.from(field, (note) =>
      note ? () => ({ dom: Object.assign(prose("p", note), { className: "cm-note" }) }) : null,
    ),
});

export function say(view: EditorView, note: string): void {
  view.dispatch({ effects: [setNote.of(note), EditorView.announce.of(note.replaceAll("`", ""))] });
}

export const sentence = ({ message, hint }: Declined): string => `${capital(message)}: ${hint}.`;

/** Passes an answer on, or says why there is none. */
export function accepted<Answer extends object>(
  view: EditorView,
  answer: Answer | Declined | null,
): Answer | null {
  if (answer && !("message" in answer)) return answer;
  say(
    view,
    answer ? sentence(answer) : "The editor's services are not running: reload the page to try again.",
  );
  return null;
}
