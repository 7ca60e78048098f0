import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  text: string;
  /** How many to show, for a text that has several. */
  lines?: number;
}

/** Text to take away, and a button that copies it. */
export function CopyField({ label, text, lines }: Props): JSX.Element {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Box = lines ? "textarea" : "input";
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
        <Box ref={input} readOnly rows={lines} value={text} onFocus={() => input.current?.select()} />
      </label>
      <button type="button" class="primary" aria-live="polite" onClick={() => void copy()}>
        {last?.text === text ? last.outcome : "Copy"}
      </button>
    </div>
  );
}
