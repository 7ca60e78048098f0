import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Brought, picked } from "./reading";

interface Props {
  class: string;
  takesFolder?: boolean;
  onChoose: (files: Brought[]) => void;
  children: ComponentChildren;
}

/** A button that opens the system's file dialog. */
export function Chooser({ takesFolder = false, onChoose, children, ...rest }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const open = (): void => {
    if (!input.current) return;
    // Emptied, so that the same file can be chosen twice.
    Object.assign(input.current, { value: "", webkitdirectory: takesFolder }).click();
  };
  return (
    <>
      <button type="button" onClick={open} {...rest}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => onChoose(picked(currentTarget.files ?? []))}
      />
    </>
  );
}
