import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon, IconButton } from "../app/Icon";
import { AddForm } from "./AddForm";
import type { Hunter } from "./hunter";
import type { Entry } from "./list";
import "./panel.css";

export function Panel({ hunter }: { hunter: Hunter }): JSX.Element {
  const { list } = hunter;
  const [entries, review, heading] = [
    list.entries.value,
    hunter.review.value,
    useRef<HTMLHeadingElement>(null),
  ];
  const remove = (...gone: Entry[]): void => {
    // The button that has the focus is about to go.
    heading.current?.focus();
    list.remove(...gone);
  };
  const row = (entry: Entry): JSX.Element => {
    const { id, breakpoint, isOn, placed } = entry;
    const title = placed?.verdict.title ?? "Waiting for a run of these sources";
    return (
      <li key={id}>
        <label>
          <input type="checkbox" checked={isOn} onChange={() => list.turn(entry, !isOn)} />
          <span>
            {title} {hunter.hit.value.includes(id) && <span class="badge">hit</span>}
          </span>
          <small>
            {breakpoint.kind === "line" ? `${breakpoint.file}:${breakpoint.line}` : breakpoint.kind}
          </small>
        </label>
        <IconButton icon="close" label={`Remove ${title}`} onClick={() => remove(entry)} />
        {placed?.verdict.flaw && (
          <p class="notice" role="status">
            <Icon name="warning" /> {placed.verdict.flaw}
          </p>
        )}
      </li>
    );
  };
  return (
    <>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          Breakpoints
        </h2>
        {entries.length > 1 && (
          <button type="button" class="link" onClick={() => remove(...entries)}>
            Remove all
          </button>
        )}
      </header>
      {entries.length > 0 && <ul>{entries.map(row)}</ul>}
      {review && <AddForm offers={review} onAdd={(breakpoint) => list.add(breakpoint)} />}
      <p class="hint">
        For a line, click its number or press <kbd>F9</kbd> on it. Play stops at a breakpoint, and{" "}
        <kbd>F8</kbd> runs to the next. After <b>Step into</b>, it stops inside the thinking.
      </p>
    </>
  );
}
