import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Suggestion } from "../generated/editing/Suggestion";

interface Props {
  id: string;
  suggestions: Suggestion[];
  chosen: number;
  onPick: (suggestion: Suggestion) => void;
}

/** The focus stays in the field. */
export function Suggestions({ id, suggestions, chosen, onPick }: Props): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    list.current?.children[Math.max(0, chosen)]?.scrollIntoView({ block: "nearest" });
  }, [chosen, suggestions]);
  return (
    <ul
      id={id}
      ref={list}
      class="suggestions"
      role="listbox"
      aria-label="Suggestions"
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
    >
      {suggestions.map((suggestion, at) => (
        <li id={`${id}-${at}`} role="option" aria-selected={at === chosen} onClick={() => onPick(suggestion)}>
          <code>{suggestion.usage}</code>
          <span>{suggestion.help}</span>
        </li>
      ))}
    </ul>
  );
}
