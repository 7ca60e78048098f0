import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

/** For a dialog that is opened from inside a pane: it must not take the pane's styles, nor be hidden with it. */
export function Portal({ children }: { children: ComponentChildren }): null {
  const host = useMemo(() => document.createElement("div"), []);
  useLayoutEffect(() => {
    document.body.append(host);
    return () => {
      render(null, host);
      host.remove();
    };
  }, []);
  useLayoutEffect(() => render(children, host));
  return null;
}
