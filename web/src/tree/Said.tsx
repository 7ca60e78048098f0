import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import { withCode } from "../app/Told";
import { sentence } from "../app/words";

interface Props {
  message: string;
  hint: string;
  severity?: "error" | "warning";
}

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
