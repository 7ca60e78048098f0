import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon";
import type { Notice } from "./notices";
import { sentence } from "./words";

/** Messages put code between backticks. */
export const withCode = (text: string): (JSX.Element | string)[] =>
  text.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part));

export function Told({ notice: { message, hint } }: { notice: Notice }): JSX.Element {
  return (
    <span class="told">
      <strong>{withCode(sentence(message))}</strong> {hint && withCode(sentence(hint))}
    </span>
  );
}

interface FaultProps {
  notice: Notice | null;
  /** A way out. */
  children?: ComponentChildren;
}

export function Fault({ notice, children }: FaultProps): JSX.Element | null {
  return (
    notice && (
      <p class="notice" role="alert">
        <Icon name="warning" />
        <Told notice={notice} />
        {children}
      </p>
    )
  );
}
