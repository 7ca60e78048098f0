import type { JSX } from "preact";
import { Lazy } from "../app/Lazy";
import type { Player } from "../timeline/player";

/** The inspector inside a tick. */
export function Thoughts({ player }: { player: Player }): JSX.Element {
  return (
    <Lazy load={() => import("../debugger/Debugger")}>{({ Debugger }) => <Debugger player={player} />}</Lazy>
  );
}
