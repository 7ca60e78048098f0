// What an editor can be asked to do, by a key or from its menu.

import { startCompletion } from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type Command, EditorView, keymap } from "@codemirror/view";
import { takeNearestFix } from "./fixes";
import type { editorKeys } from "./keys";
import { accepted, notes, say } from "./notes";
import { renaming, startRenaming } from "./renaming";
import { jointHistory, revise } from "./revisions";
import { ask } from "./services";
import { consult, fileNamed, home } from "./workspace";

function goToDefinition(view: EditorView, at = view.state.selection.main.head): boolean {
  const target = accepted(
    view,
    consult(view.state, (workspace, file) => workspace.definition(file, at)),
  );
  const file = target && fileNamed(view.state, target.file);
  if (!file) return true;
  file.view.dispatch({ selection: { anchor: target.extent.from } });
  file.show([target.extent]);
  // Its tab may only now be opening.
  requestAnimationFrame(() => {
    file.view.dispatch({ effects: EditorView.scrollIntoView(target.extent.from, { yMargin: 64 }) });
    file.view.focus();
  });
  return true;
}

/** What hover tells, for the keyboard and for screen readers. */
function explain(view: EditorView): boolean {
  const { state } = view;
  const { head } = state.selection.main;
  const about = (
    consult(state, (workspace, file) => workspace.hover(file, head)) ??
    ask(state.facet(home).session, (sfhrp) => sfhrp.hover(state.doc.toString(), head))
  )?.about;
  const told = about && [`\`${about.usage}\` (${about.kind})`, about.help, ...about.notes].join(" ");
  say(view, told ?? "There is nothing to explain here.");
  return true;
}

function format(view: EditorView): boolean {
  const revision = accepted(
    view,
    consult(view.state, (workspace, file) => workspace.format(file)),
  );
  if (revision) revise(view, revision);
  return true;
}

export const commands: Record<keyof typeof editorKeys, Command> = {
  suggest: startCompletion,
  explain,
  definition: (view) => goToDefinition(view),
  rename: startRenaming,
  fix: takeNearestFix,
  format,
};

export const commanded: Extension = [
  notes,
  renaming,
  jointHistory,
  Prec.high(
    keymap.of([
      { key: "Mod-i", run: explain },
      { key: "F12", run: commands.definition },
      { key: "F2", run: startRenaming },
      { key: "Mod-.", run: takeNearestFix },
      { key: "Mod-Shift-f", run: format },
      { key: "Shift-Alt-f", run: format },
    ]),
  ),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const at = event.button === 0 && (event.ctrlKey || event.metaKey) ? view.posAtCoords(event) : null;
      return at !== null && goToDefinition(view, at);
    },
  }),
];
