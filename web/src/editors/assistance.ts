import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import type { Suggestion } from "../generated/editing/Suggestion";
import type { Session } from "../timeline/session";
import { card } from "./prose";
import { ask } from "./services";
import "./assistance.css";

/** How far from the caret the text is read, so that typing costs no more in a long file. */
const REACH = 20_000;
/** A list that opened after any tag or space would take the Enter that was meant for a new line. */
const INVITING = /(<|<\/|"|<(type|param|object|class)>)$/;

/** Completion and hover for SF-HRP. */
export function assistance(session: Session): Extension {
  const complete = ({ state, pos, explicit }: CompletionContext): CompletionResult | null => {
    const reach = explicit ? Infinity : REACH;
    const start = Math.max(0, pos - reach);
    const text = state.sliceDoc(start, Math.min(pos + reach, state.doc.length));
    const found = ask(session, (sfhrp) => sfhrp.complete(text, pos - start));
    if (!found) return null;
    const [from, to] = [start + found.extent.from, start + found.extent.to];
    if (!explicit && from === pos && !INVITING.test(state.sliceDoc(Math.max(0, pos - 8), pos))) return null;
    return { from, options: found.suggestions.map((each) => option(each, to - pos)), validFor: /^[\w-]*$/ };
  };

  const hover = ({ state }: EditorView, pos: number): Tooltip | null => {
    const start = Math.max(0, pos - REACH);
    const text = state.sliceDoc(start, Math.min(pos + REACH, state.doc.length));
    const found = ask(session, (sfhrp) => sfhrp.hover(text, pos - start));
    if (!found) return null;
    const { extent, about } = found;
    return {
      pos: start + extent.from,
      end: start + extent.to,
      above: true,
      create: () => ({ dom: card(about) }),
    };
  };

  return [
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip(hover),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}

/** `rest` is how much of the word lies after the caret. */
function option({ name, help, before, after }: Suggestion, rest: number): Completion {
  const apply = (view: EditorView, completion: Completion, from: number, to: number): void => {
    view.dispatch({
      changes: { from, to: Math.min(to + rest, view.state.doc.length), insert: before + after },
      selection: { anchor: from + before.length },
      annotations: pickedCompletion.of(completion),
      userEvent: "input.complete",
      scrollIntoView: true,
    });
    if (after) startCompletion(view);
  };
  return { label: name, detail: help, apply };
}
