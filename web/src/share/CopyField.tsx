import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** A line of text to take away, and a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState<{ text: string; outcome: string } | null>(null);
  const copy = async (): Promise<void> => {
    input.current?.focus();
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: "Copied" });
    } catch {
      // Frames and plain HTTP have no clipboard, but the text is selected.
      setLast({ text, outcome: navigator.userAgent.includes("Mac") ? "Press ⌘C" : "Press Ctrl+C" });
    }
  };
  return (
    <div class="field">
      <label>
        {label}
        <input ref={input} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button type="button" class="primary" aria-live="polite" onClick={() => void copy()}>
        {last?.text === text ? last.outcome : "Copy"}
      </button>
    </div>
  );
}
