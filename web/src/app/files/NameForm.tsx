import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Notice, noticeOf } from "../notices";
import { Fault } from "../Told";

interface Props {
  label: string;
  name: string;
  /** The form stays, and says why, if this fails. */
  onName: (name: string) => Promise<void>;
  onDone: () => void;
}

/** Asks for a name in the place of a row. */
export function NameForm({ label, name, onName, onDone }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<Notice | null>(null);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const row = input.current?.closest("li");
    input.current?.focus();
    input.current?.setSelectionRange(0, name.includes(".") ? name.lastIndexOf(".") : name.length);
    return () => void requestAnimationFrame(() => row?.querySelector("button")?.focus());
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onName(input.current?.value.trim() ?? "").then(onDone, (error: unknown) => setRefusal(noticeOf(error)));
  };
  const leave = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    // The dialog around it stays.
    event.preventDefault();
    onDone();
  };
  return (
    <form class="name-form" onSubmit={submit} onKeyDown={leave}>
      <input
        ref={input}
        aria-label={label}
        defaultValue={name}
        required
        pattern=".*\S.*"
        maxLength={100}
        spellcheck={false}
      />
      <button class="primary">Save</button>
      <button type="button" onClick={onDone}>
        Cancel
      </button>
      <Fault notice={refusal} />
    </form>
  );
}
