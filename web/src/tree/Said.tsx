import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import { withCode } from "../editors/Problems";

interface Props {
  message: string;
  hint: string;
  severity?: "error" | "warning";
}

const sentence = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

/** Something wrong, and what to do about it. */
export function Said({ message, hint, severity = "error" }: Props): JSX.Element {
  return (
    <span class={`said ${severity}`}>
      <Icon name={severity === "error" ? "close" : "warning"} />
      <span>
        <span class="unseen">{severity}: </span>
        <strong>{withCode(sentence(message))}</strong> {hint && withCode(sentence(hint))}
      </span>
    </span>
  );
}
