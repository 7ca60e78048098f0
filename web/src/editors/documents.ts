import { redo, redoDepth, undo, undoDepth, isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { type ReadonlySignal, signal } from "@preact/signals";
import type { Source } from "../generated/Source";
import { newestFiles } from "../timeline/hot-edits";
import type { Session } from "../timeline/session";
import { createEditor } from "./editor";

/** In UTF-16 units of the text before any of the changes. */
export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** One file, as the user has it. Every edit goes through its editor, so there is one undo history. */
export class OpenFile {
  readonly name: string;
  readonly view: EditorView;
  private readonly current;

  constructor(file: Source, isManifest: boolean, session: Session) {
    this.name = file.name;
    this.current = signal(file.text);
    this.view = createEditor(file, isManifest, (text) => {
      this.current.value = text;
      session.edit(file.name, text);
    });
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

  /** One step of the history. */
  change(changes: Change[]): void {
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }
}

const opened = new WeakMap<Session, OpenFile[]>();

/** The same files for every part of the page that edits. The manifest is first. */
export function filesOf(session: Session): OpenFile[] {
  const files =
    opened.get(session) ??
    newestFiles(session.scenario.peek()).map((file, index) => new OpenFile(file, index === 0, session));
  opened.set(session, files);
  return files;
}
