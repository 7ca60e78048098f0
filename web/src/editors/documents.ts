import { redo, redoDepth, undo, undoDepth, isolateHistory } from "@codemirror/commands";
import type { Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { type ReadonlySignal, signal } from "@preact/signals";
import type { Change } from "../generated/editing/Change";
import type { Extent } from "../generated/editing/Extent";
import type { Source } from "../generated/Source";
import { newestFiles } from "../timeline/hot-edits";
import type { Session } from "../timeline/session";
import { createEditor } from "./editor";
import { flash } from "./flash";

export type { Change };

/** One file, as the user has it. Every edit goes through its editor, so there is one undo history. */
export class OpenFile {
  readonly name: string;
  readonly view: EditorView;
  /** Counts the times that something outside the editor showed a place in it. */
  readonly showings = signal(0);
  private readonly current;

  constructor(file: Source, isManifest: boolean, session: Session) {
    this.name = file.name;
    this.view = createEditor(
      file,
      isManifest,
      session,
      () => filesOf(session),
      (text) => {
        this.current.value = text;
        session.edit(file.name, text);
      },
    );
    // The editor has made every line end one unit long, and offsets must agree with it.
    this.current = signal(this.view.state.doc.toString());
  }

  get text(): ReadonlySignal<string> {
    return this.current;
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.view.state) > 0;
  }

  /** One step of the history. Unless it is quiet, it is shown. */
  change(changes: Change[], isQuiet = false): void {
    const transaction = this.view.state.update({ changes, annotations: isolateHistory.of("full") });
    if (isQuiet) this.view.dispatch(transaction);
    else this.apply(transaction);
  }

  undo(): void {
    undo({ state: this.view.state, dispatch: this.apply });
  }

  redo(): void {
    redo({ state: this.view.state, dispatch: this.apply });
  }

  show(extents: Extent[]): void {
    flash(this.view, extents);
    this.showings.value++;
  }

  /** Shows what it changes. */
  readonly apply = (transaction: Transaction): void => {
    const changed: Extent[] = [];
    transaction.changes.iterChangedRanges((_from, _to, from, to) => changed.push({ from, to }));
    this.view.dispatch(transaction);
    this.show(changed);
  };
}

interface Opened {
  arrangement: object;
  files: OpenFile[];
  /** Those that were removed too, so that one that comes back has its history. */
  all: OpenFile[];
}

const opened = new WeakMap<Session, Opened>();

/** The same files for every part of the page that edits. The manifest is first. */
export function filesOf(session: Session): OpenFile[] {
  const [last, arrangement] = [opened.get(session), session.arrangement.peek()];
  if (last?.arrangement === arrangement) return last.files;
  const known = last?.all ?? [];
  const files = newestFiles(session.scenario.peek()).map(
    (file, index) =>
      known.findLast(({ name, text }) => name === file.name && text.peek() === file.text) ??
      new OpenFile(file, index === 0, session),
  );
  opened.set(session, { arrangement, files, all: [...new Set([...known, ...files])] });
  return files;
}

export function closeFiles(session: Session): void {
  for (const { view } of opened.get(session)?.all ?? []) view.destroy();
}
