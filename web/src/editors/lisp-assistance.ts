// Completion and hover for PDDL, HDDL and JSHOP2.

import {
  acceptCompletion,
  autocompletion,
  clearSnippet,
  closeBrackets,
  closeBracketsKeymap,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  nextSnippetField,
  prevSnippetField,
  snippet,
  snippetKeymap,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import type { Suggestion } from "../generated/editing/Suggestion";
import { card } from "./prose";
import { consult } from "./workspace";

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const found = consult(state, (workspace, file) => workspace.complete(file, pos));
  if (!found) return null;
  const { extent, suggestions } = found;
  const typed = state.sliceDoc(extent.from, pos).toLowerCase();
  // A list that opened after any space, or with nothing to add, would take the Enter meant for a new line.
  const isFinished = suggestions[0]?.name.toLowerCase() === typed && !suggestions[0].template;
  const isInviting = typed !== "" || state.sliceDoc(pos - 1, pos) === "(";
  if (!explicit && (isFinished || !isInviting)) return null;
  return {
    from: extent.from,
    to: extent.to,
    options: suggestions.map(option),
    filter: false,
    getMatch({ label }) {
      const start = label.toLowerCase().indexOf(typed);
      return start < 0 ? [] : [start, start + typed.length];
    },
    update: (_result, _from, _to, context) => complete(context),
  };
}

function option({ name, kind, usage, help, before, template }: Suggestion): Completion {
  const detail = [usage === name ? "" : usage, help.replaceAll("`", "")].filter(Boolean).join("\n");
  return { label: name, type: kind, detail, apply: template === null ? before : snippet(template) };
}

function hover({ state }: EditorView, pos: number): Tooltip | null {
  const found = consult(state, (workspace, file) => workspace.hover(file, pos));
  if (!found) return null;
  const { extent, about } = found;
  return { pos: extent.from, end: extent.to, above: true, create: () => ({ dom: card(about) }) };
}

const kindLabel = ({ type }: Completion): Node =>
  Object.assign(document.createElement("small"), { textContent: type });

export const lispAssistance: Extension = [
  autocompletion({ override: [complete], icons: false, addToOptions: [{ render: kindLabel, position: 60 }] }),
  hoverTooltip(hover, { hideOnChange: true }),
  closeBrackets(),
  Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }, ...closeBracketsKeymap])),
  snippetKeymap.of([
    { key: "Tab", run: (view) => acceptCompletion(view) || nextSnippetField(view), shift: prevSnippetField },
    { key: "Escape", run: clearSnippet },
  ]),
];
