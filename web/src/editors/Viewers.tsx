// Texts that can be read, but not edited.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Lines } from "../generated/Lines";
import type { Source } from "../generated/Source";
import type { Session } from "../timeline/session";
import { createViewer } from "./editor";
import { bringIntoSight, light } from "./lit-lines";
import { Mounted } from "./Mounted";

/** What the world told the inspected agent when it last planned. */
export function ProblemViewer({ session }: { session: Session }): JSX.Element {
  const [view] = useState(() => createViewer({ name: "Problem", text: "" }));
  useEffect(() => {
    const stop = session.view.subscribe(() => {
      void session.questions.ask("problem").then((problem) => {
        const insert = problem ?? "; This agent does not plan.";
        if (insert !== view.state.doc.toString())
          view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
      });
    });
    return () => {
      stop();
      view.destroy();
    };
  }, []);
  return <Mounted view={view} />;
}

/** The text that runs at this tick, which a later hot edit replaces. */
export function EarlierViewer({ source, lit }: { source: Source; lit: Lines | null }): JSX.Element {
  const view = useMemo(() => createViewer({ ...source, name: `${source.name}, as it was` }), [source.text]);
  useEffect(() => () => view.destroy(), [view]);
  useEffect(() => {
    light(view, lit);
    if (lit) bringIntoSight(view, lit);
  }, [view, lit]);
  return <Mounted view={view} />;
}
