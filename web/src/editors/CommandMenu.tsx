import type { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../app/Icon";
import { commands } from "./commands";
import { editorKeys } from "./keys";

/** The way to the editor's commands for those who do not know their keys, or have none. */
export function CommandMenu({ view }: { view: EditorView }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const leave = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !isOpen) return;
    event.preventDefault();
    setOpen(false);
    opener.current?.focus();
  };
  const run = (name: keyof typeof commands): void => {
    setOpen(false);
    view.focus();
    commands[name](view);
  };
  return (
    <div
      class="command-menu"
      onKeyDown={leave}
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) setOpen(false);
      }}
      // Safari does not focus a button that is pressed, and the list would close under the pointer.
      onMouseDown={(event) => {
        event.preventDefault();
        opener.current?.focus();
      }}
    >
      <button
        ref={opener}
        type="button"
        aria-label="Editing commands"
        title="Editing commands"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="edit" />
      </button>
      {isOpen && (
        <ul>
          {(Object.keys(commands) as (keyof typeof commands)[]).map((name) => (
            <li>
              <button type="button" onClick={() => run(name)}>
                {editorKeys[name][1]}
                <small>{editorKeys[name][0].replaceAll(" ", "+")}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
