import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Undownloaded } from "./Undownloaded";

interface Props<Loaded> {
  load: () => Promise<Loaded>;
  children: (loaded: Loaded) => JSX.Element;
}

/** A part of the page whose code is downloaded when it is first shown. */
export function Lazy<Loaded>({ load, children }: Props<Loaded>): JSX.Element | null {
  const [state, setState] = useState<{ loaded: Loaded } | "loading" | "failed">("loading");
  useEffect(() => {
    load().then(
      (loaded) => setState({ loaded }),
      () => setState("failed"),
    );
  }, []);
  if (state === "loading") return null;
  if (state === "failed") return <Undownloaded />;
  return children(state.loaded);
}
