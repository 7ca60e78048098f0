import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../app/Icon";
import type { Failed } from "./sheet";
import "./failure-bar.css";

interface Props {
  failed: Failed;
  aside: string;
  /** From a button that has gone out of sight. */
  takesFocus?: boolean;
  children: ComponentChildren;
}

/** Says which failure the run shows. */
export function FailureBar({ failed, aside, takesFocus, children }: Props): JSX.Element {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => (takesFocus ? bar.current?.focus() : undefined), []);
  return (
    <section ref={bar} class="failure-bar" aria-label="The failure on show" tabIndex={-1}>
      <Icon name="close" />
      <p class="scrolls" tabIndex={0}>
        <strong>“{failed.check}” failed.</strong> {failed.why} <span>{aside}</span>
      </p>
      <div>{children}</div>
    </section>
  );
}
