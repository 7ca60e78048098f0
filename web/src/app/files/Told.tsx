import type { JSX } from "preact";
import type { Notice } from "./notices";

function sentence(text: string): (string | JSX.Element)[] {
  const whole = text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
  return whole.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part));
}

export function Told({ notice }: { notice: Notice }): JSX.Element {
  return (
    <span class="told">
      <strong>{sentence(notice.message)}</strong> {sentence(notice.hint)}
    </span>
  );
}
