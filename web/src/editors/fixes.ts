// Makes the changes that the readers attach to their diagnostics.

import { isolateHistory } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type { Diagnostic } from "../generated/Diagnostic";
import { diagnosticsOf } from "../minds/bench";
import type { Session } from "../timeline/session";
import { say } from "./notes";
import { fileNamed, home } from "./workspace";

/** Waits until the diagnostics are those of the newest text. */
async function checked(session: Session): Promise<Diagnostic[]> {
  while (session.isChecking) await new Promise(requestAnimationFrame);
  return diagnosticsOf(session).peek();
}

function nearest(diagnostics: Diagnostic[], offset: number): Diagnostic | undefined {
  const distance = ({ location }: Diagnostic): number =>
    location ? Math.max(location.from - offset, offset - location.to, 0) : Infinity;
  return diagnostics.toSorted((one, other) => distance(one) - distance(other))[0];
}

/** `view` is any editor of the scenario. The fix is looked up again, since the text may have moved on. */
export async function takeFix(
  view: EditorView,
  { message, location }: Diagnostic,
  title: string,
): Promise<void> {
  const all = await checked(view.state.facet(home).session);
  const file = location && fileNamed(view.state, location.file);
  if (!file) return;
  const alike = all.filter((each) => each.message === message && each.location?.file === file.name);
  const fix = nearest(alike, location.from)?.fixes?.find((each) => each.title === title);
  const { state } = file.view;
  if (fix?.length !== state.doc.length) {
    say(view, "The text has changed since that fix was offered.");
    return;
  }
  const changes = state.changes(fix.changes);
  const anchor = changes.mapPos(fix.changes[0]?.to ?? 0, 1);
  // Whoever is typing goes on where they were.
  const selection = file.view.hasFocus ? undefined : { anchor };
  file.apply(state.update({ changes, selection, annotations: isolateHistory.of("full") }));
  file.view.dispatch({ effects: EditorView.announce.of(`Done: ${title.replaceAll("`", "")}`) });
  requestAnimationFrame(() => file.view.focus());
}

/** The first fix of the diagnostic that is nearest to the caret. Errors come before warnings. */
export function takeNearestFix(view: EditorView): boolean {
  const { name, session } = view.state.facet(home);
  void checked(session).then((all) => {
    const { doc, selection } = view.state;
    const fixable = all.filter(({ location, fixes }) => location?.file === name && fixes);
    const here = fixable.filter(({ location }) => location?.line === doc.lineAt(selection.main.head).number);
    const errors = fixable.filter(({ severity }) => severity === "error");
    const found = nearest([here, errors].find((some) => some.length > 0) ?? fixable, selection.main.head);
    if (found?.fixes?.[0]) return takeFix(view, found, found.fixes[0].title);
    say(view, "There is no fix to take in this file.");
  });
  return true;
}
