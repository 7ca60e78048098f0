import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Icon, IconButton } from "../app/Icon";
import { withCode } from "../app/Told";
import { filesOf, type OpenFile } from "../editors/documents";
import { loadServices, services } from "../editors/services";
import type { Player } from "../timeline/player";
import { AddForm } from "./AddForm";
import { handleKey } from "./keys";
import { Outliner } from "./outliner";
import { Rows } from "./Rows";
import { Said } from "./Said";
import "./tree.css";

const TROUBLES: Partial<Record<typeof services.value, string>> = {
  missing: "The tree editor could not be downloaded. You can still edit the text.",
  crashed: "The tree editor has failed. You can still edit the text, or load the page again.",
};

const outliners = new WeakMap<OpenFile, Outliner>();

export function TreeEditor({
  player: { session },
  file: name,
}: {
  player: Player;
  file: string;
}): JSX.Element | null {
  useEffect(() => void loadServices(), []);
  // The inspector is drawn again at every tick. The same element is not.
  const editor = useMemo(() => {
    const file = filesOf(session).find((each) => each.name === name);
    if (!file) return null;
    const outliner = outliners.get(file) ?? new Outliner(session, file);
    outliners.set(file, outliner);
    return <Editor outliner={outliner} />;
  }, [session, name, session.arrangement.value]);
  const trouble = TROUBLES[services.value];
  if (trouble) return <p class="notice tree-trouble">{trouble}</p>;
  return services.value === "ready" ? editor : null;
}

function Editor({ outliner }: { outliner: Outliner }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [tree, fault, addingTo] = [outliner.tree.value, outliner.fault.value, outliner.addingTo.value];
  useLayoutEffect(() => outliner.follow(), [outliner]);

  // An edit can move, disable or remove what has the focus. It must not fall out of the tree.
  const focused = document.activeElement;
  const hadFocus = root.current?.contains(focused);
  useLayoutEffect(() => {
    const isLost = (): boolean => document.activeElement?.matches("body, :disabled, [inert] *") ?? true;
    if (hadFocus && isLost() && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    if (hadFocus && isLost()) root.current?.focus();
  });

  return (
    <div
      ref={root}
      class="tree-editor"
      role="group"
      aria-label="Tree editor"
      tabIndex={-1}
      onKeyDown={(event) => handleKey(outliner, event)}
    >
      <Toolbar outliner={outliner} />
      {fault && (
        <p class="fault" role="alert">
          <Said
            message={`the tree waits for well-formed XML. ${fault.message.replace("line", "Line")}`}
            hint={fault.hint}
          />
        </p>
      )}
      <div class="scrolls" inert={fault !== null}>
        {addingTo !== null && addingTo < tree.plans.length && <AddForm outliner={outliner} plan={addingTo} />}
        <Rows outliner={outliner} />
      </div>
      <Report outliner={outliner} />
    </div>
  );
}

function Toolbar({ outliner }: { outliner: Outliner }): JSX.Element {
  const { file, items, fault } = outliner;
  // The history changes only when the text does.
  const { canUndo, canRedo } = useComputed(() => ({
    text: file.text.value,
    canUndo: file.canUndo,
    canRedo: file.canRedo,
  })).value;
  const first = items.value.find(({ kind }) => kind === "plan");
  const add = (): void => {
    outliner.open(null);
    outliner.addingTo.value = first?.index ?? null;
  };
  return (
    <div class="toolbar">
      <button type="button" class="outlined" disabled={!first || fault.value !== null} onClick={add}>
        <Icon name="plus" />
        Add rule
      </button>
      <IconButton
        icon="undo"
        label="Undo"
        shortcut="Ctrl+Z"
        disabled={!canUndo}
        onClick={() => outliner.travel("undo")}
      />
      <IconButton
        icon="redo"
        label="Redo"
        shortcut="Ctrl+Shift+Z"
        disabled={!canRedo}
        onClick={() => outliner.travel("redo")}
      />
    </div>
  );
}

function Report({ outliner }: { outliner: Outliner }): JSX.Element {
  const report = outliner.report.value;
  return (
    <p class={`report ${report === "" ? "idle" : ""}`}>
      <span role="status">{typeof report === "string" ? withCode(report) : <Said {...report} />}</span>
      {report === "" && <span class="tip">Pick a row to edit it. Drag it, or use Alt and the arrows.</span>}
    </p>
  );
}
