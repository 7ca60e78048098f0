import type { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** An element forgets where it was scrolled to when it leaves the page. */
const scrolled = new WeakMap<EditorView, ReturnType<EditorView["scrollSnapshot"]>>();

export function Mounted({ view }: { view: EditorView }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.replaceChildren(view.dom);
    view.dispatch({ effects: scrolled.get(view) });
    return () => void scrolled.set(view, view.scrollSnapshot());
  }, [view]);
  return <div class="editor" ref={holder} />;
}
