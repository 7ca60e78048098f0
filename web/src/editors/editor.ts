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
import { commanded } from "./commands";
import { takeFix } from "./fixes";
import { flashedLines } from "./flash";
import { wrapping } from "./hanging";
import { isXml, languageOf } from "./languages";
import { lispAssistance } from "./lisp-assistance";
import { litLines } from "./lit-lines";
import { lockable } from "./lock";
import { prose } from "./prose";
import { loadServices } from "./services";
import { type Home, home } from "./workspace";

/** Escape hands the keys back to the timeline. */
const leave = {
  key: "Escape",
  run(view: EditorView): boolean {
    view.contentDOM.blur();
    return true;
  },
};

function common({ name, text }: Source, isToml: boolean): Extension {
  return [
    lineNumbers(),
    highlightSpecialChars(),
    bracketMatching(),
    languageOf(text, isToml),
    wrapping,
    EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
    keymap.of([...searchKeymap, ...lintKeymap, ...historyKeymap, ...defaultKeymap, leave]),
  ];
}

export function createEditor(
  file: Source,
  isManifest: boolean,
  session: Session,
  files: Home["files"],
  onEdit: (text: string) => void,
): EditorView {
  const isToml = isManifest || file.name.endsWith(".toml");
  if (!session.isReadOnly) void loadServices();
  const edits = EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged) onEdit(state.doc.toString());
  });
  return new EditorView({
    doc: file.text,
    extensions: [
      common(file, isToml),
      history(),
      EditorState.readOnly.of(session.isReadOnly),
      lockable,
      litLines,
      flashedLines,
      isToml || session.isEmbedded ? [] : breakpointGutter(session, file.name),
      home.of({ name: file.name, session, files }),
      isToml || session.isReadOnly ? [] : isXml(file.text) ? assistance(session) : lispAssistance,
      session.isReadOnly ? [] : commanded,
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
  const marks = diagnostics.flatMap((diagnostic) => {
    const { severity, message, hint, location, fixes = [] } = diagnostic;
    if (location?.file !== name) return [];
    const from = Math.min(location.from, doc.length);
    const actions = (view.state.readOnly ? [] : fixes).map(({ title }) => ({
      name: title.replaceAll("`", ""),
      apply: () => void takeFix(view, diagnostic, title),
    }));
    const [to, text] = [Math.min(location.to, doc.lineAt(from).to), `${message}\n${hint}`];
    return [{ from, to, severity, message: text, renderMessage: () => prose("span", text), actions }];
  });
  view.dispatch(setDiagnostics(view.state, marks));
}

export function placeCursor(view: EditorView, offset: number): void {
  const anchor = Math.min(offset, view.state.doc.length);
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  view.focus();
}
