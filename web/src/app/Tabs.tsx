import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./tabs.css";

interface Props<Id> {
  label: string;
  tabs: { id: Id; content: ComponentChildren; class?: string }[];
  selected: Id;
  onSelect: (id: Id) => void;
}

/** One stop for the Tab key; the arrows move within it. */
export function Tabs<Id>({ label, tabs, selected, onSelect }: Props<Id>): JSX.Element {
  // Many tabs scroll. `scrollIntoView` would move a page around a frame too.
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [all, tab] = [list.current, list.current?.querySelector("[aria-selected=true]")];
    if (!all || !tab) return;
    const [outer, inner] = [all.getBoundingClientRect(), tab.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom) all.scrollTop += inner.top - outer.top;
  }, [selected]);
  const move = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const index = (tabs.findIndex(({ id }) => id === selected) + by + tabs.length) % tabs.length;
    const [tab, button] = [tabs[index], event.currentTarget.children[index]];
    if (tab) onSelect(tab.id);
    if (button instanceof HTMLElement) button.focus();
  };
  return (
    <div ref={list} class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          class={tab.class}
          aria-selected={tab.id === selected}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={() => onSelect(tab.id)}
        >
          {tab.content}
        </button>
      ))}
    </div>
  );
}
