import { Compartment, EditorState, Prec } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

const compartment = new Compartment();
/** The filter also stops what is not typed: a renaming, a fix or a switch. */
const LOCKED = [Prec.high(EditorState.readOnly.of(true)), EditorState.changeFilter.of(() => false)];

export const lockable = compartment.of([]);

export function lock(view: EditorView, isLocked: boolean): void {
  if (isLocked === (compartment.get(view.state) === LOCKED)) return;
  view.dispatch({ effects: compartment.reconfigure(isLocked ? LOCKED : []) });
}
