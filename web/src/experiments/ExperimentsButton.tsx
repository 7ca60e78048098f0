import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Lazy } from "../app/Lazy";
import { Portal } from "../app/Portal";
import type { Player } from "../timeline/player";

/** The way in. An experiment outlives its dialog, so that a run can be looked into, but not its scenario. */
export function ExperimentsButton({ player }: { player: Player }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const life = useMemo(() => new AbortController(), [player]);
  useEffect(() => () => life.abort(), [life]);
  return (
    <>
      <button
        type="button"
        class="link"
        style={{ marginLeft: "auto", fontSize: "0.9em" }}
        title="Compare searches and heuristics in a table"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        Experiments
      </button>
      {isOpen && (
        <Portal>
          <Lazy load={() => import("./Experiments")}>
            {({ Experiments }) => (
              <Experiments player={player} life={life.signal} onClose={() => setOpen(false)} />
            )}
          </Lazy>
        </Portal>
      )}
    </>
  );
}
