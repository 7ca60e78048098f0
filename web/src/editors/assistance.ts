import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import type { Suggestion } from "../generated/editing/Suggestion";
import type { Session } from "../timeline/session";
import { ask, loadServices } from "./services";
import "./assistance.css";

/** Each question reads the text, so in a longer one than this, completion waits for Ctrl+Space. */
const LONG = 300_000;

/** Completion and hover for SF-HRP. */
export function assistance(session: Session): Extension {
  void loadServices();

  const complete = ({ state, pos, explicit }: CompletionContext): CompletionResult | null => {
    if (!explicit && state.doc.length > LONG) return null;
    const found = ask(session, (sfhrp) => sfhrp.complete(state.doc.toString(), pos));
    // A list that opened after any tag or space would take the Enter that was meant for a new line.
    const isWanted =
      explicit ||
      found?.extent.from !== pos ||
      /(<|<\/|"|<(type|param|object|class)>)$/.test(state.sliceDoc(Math.max(0, pos - 8), pos));
    if (!found || !isWanted) return null;
    const rest = found.extent.to - pos;
    return {
      from: found.extent.from,
      options: found.suggestions.map((each) => option(each, rest)),
      validFor: /^[\w-]*$/,
    };
  };

  const hover = (view: EditorView, pos: number): Tooltip | null => {
    const found = ask(session, (sfhrp) => sfhrp.hover(view.state.doc.toString(), pos));
    return (
      found && {
        pos: found.extent.from,
        end: found.extent.to,
        above: true,
        create: () => ({ dom: card(found.about) }),
      }
    );
  };

  return [autocompletion({ override: [complete], icons: false }), hoverTooltip(hover)];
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

function element(tag: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function card({ kind, usage, help }: Suggestion): HTMLElement {
  const dom = Object.assign(document.createElement("div"), { className: "cm-about" });
  dom.append(element("code", usage), element("small", kind), element("p", help));
  return dom;
}
