// Keeps the Rust services' copy of a scenario's texts in step with its editors.

import { type EditorState, Facet, type Text } from "@codemirror/state";
import { Workspace } from "../generated/wasm/editing";
import type { Session } from "../timeline/session";
import type { OpenFile } from "./documents";
import { guarded } from "./services";

/** Where an editor belongs. */
export interface Home {
  name: string;
  session: Session;
  /** The scenario's files, as they are now. */
  files: () => OpenFile[];
}

export const home = Facet.define<Home, Home>({ combine: ([only]) => only as Home });

interface Copy {
  files: OpenFile[];
  workspace: Workspace;
  descriptor?: unknown;
  sent: Map<string, Text>;
}

let copy: Copy | null = null;

/** `state` may be ahead of its editor. Null if the services cannot answer. */
export function consult<Answer>(
  state: EditorState,
  question: (workspace: Workspace, file: string) => Answer,
): Answer | null {
  const own = state.facet(home);
  const [files, descriptor] = [own.files(), own.session.view.peek()?.outline.descriptor];
  return guarded(() => {
    if (copy?.files !== files) {
      copy?.workspace.free();
      copy = { files, workspace: new Workspace(), sent: new Map() };
    }
    if (copy.descriptor !== descriptor) copy.workspace.setWorld(descriptor);
    copy.descriptor = descriptor;
    for (const { name, view } of files) {
      const { doc } = name === own.name ? state : view.state;
      if (copy.sent.get(name) !== doc) copy.workspace.set(name, doc.toString());
      copy.sent.set(name, doc);
    }
    return question(copy.workspace, own.name);
  });
}

export const fileNamed = (state: EditorState, name: string): OpenFile | undefined =>
  state
    .facet(home)
    .files()
    .find((file) => file.name === name);
