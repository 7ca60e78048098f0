import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { breakpointGutter } from "../breakpoints/gutter";
import type { Diagnostic } from "../generated/Diagnostic";
import type { Source } from "../generated/Source";
import type { Session } from "../timeline/session";
import { assistance } from "./assistance";
import { flashedLines } from "./flash";
import { isXml, languageOf } from "./languages";
import { litLines } from "./lit-lines";

/** Escape hands the keys back to the timeline. */
const leave = {
  key: "Escape",
  run(view: EditorView): boolean {
    view.contentDOM.blur();
    return true;
  },
};

function common({ name, text }: Source, isManifest: boolean): Extension {
  return [
    lineNumbers(),
    highlightSpecialChars(),
    bracketMatching(),
    languageOf(text, isManifest),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
    keymap.of([...searchKeymap, ...lintKeymap, ...historyKeymap, ...defaultKeymap, leave]),
  ];
}

export function createEditor(
  file: Source,
  isManifest: boolean,
  session: Session,
  onEdit: (text: string) => void,
): EditorView {
  const edits = EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged) onEdit(state.doc.toString());
  });
  return new EditorView({
    doc: file.text,
    extensions: [
      common(file, isManifest),
      history(),
      EditorState.readOnly.of(session.isReadOnly),
      litLines,
      flashedLines,
      isManifest || session.isEmbedded ? [] : breakpointGutter(session, file.name),
      isXml(file.text) && !session.isReadOnly ? assistance(session) : [],
      edits,
    ],
  });
}

export function createViewer(file: Source): EditorView {
  return new EditorView({
    doc: file.text,
    extensions: [common(file, false), litLines, EditorState.readOnly.of(true)],
  });
}

/** Underlines those that lie in this file. The text may have moved on by a keystroke since it was checked. */
export function underline(view: EditorView, name: string, diagnostics: Diagnostic[]): void {
  const { doc } = view.state;
  const marks = diagnostics.flatMap(({ severity, message, hint, location }) => {
    if (location?.file !== name) return [];
    const from = Math.min(location.from, doc.length);
    return [
      { from, to: Math.min(location.to, doc.lineAt(from).to), severity, message: `${message}\n${hint}` },
    ];
  });
  view.dispatch(setDiagnostics(view.state, marks));
}

export function placeCursor(view: EditorView, offset: number): void {
  const anchor = Math.min(offset, view.state.doc.length);
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  view.focus();
}
