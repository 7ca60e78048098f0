// The bench, as the editor shows it.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { capital } from "../app/words";
import type { Player } from "../timeline/player";
import { benchedMinds, diagnosticsOf } from "./bench";
import { turnTo } from "./choosing";
import { rosterOf, seatOf } from "./roster";
import "./other-minds.css";

/** The minds that drive nobody, and the way to their files, which have no tabs. */
export function OtherMinds({
  player,
  onOpen,
}: {
  player: Player;
  onOpen: (file: string) => void;
}): JSX.Element {
  const { session } = player;
  const isBroken = (file: string): boolean =>
    diagnosticsOf(session).value.some(
      ({ severity, location }) => severity === "error" && location?.file === file,
    );
  return (
    <div class="other-minds scrolls" role="group" aria-label="Other minds">
      <p>
        These minds drive nobody now. Their sources are kept and checked, and an error there stops no run.
      </p>
      <ul>
        {benchedMinds(rosterOf(session).value).map(({ name, sources }) => (
          <li>
            <div>
              <h2>{name}</h2>
              {sources.map((file) => (
                <button
                  type="button"
                  class={isBroken(file) ? "link broken" : "link"}
                  onClick={() => onOpen(file)}
                >
                  {file}
                </button>
              ))}
            </div>
            <Use player={player} mind={name} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Under a file that is not running, so that nobody waits for an edit to show on the stage. */
export function BenchNotice({ player, file }: { player: Player; file: string }): JSX.Element | null {
  const roster = rosterOf(player.session).value;
  const mind = roster?.benched.includes(file) && roster.minds.find(({ sources }) => sources.includes(file));
  if (!mind) return null;
  return (
    <div class="bench-notice">
      <span>This file drives nobody now.</span>
      <Use player={player} mind={mind.name} />
    </div>
  );
}

function Use({ player, mind }: { player: Player; mind: string }): JSX.Element | null {
  const roster = rosterOf(player.session);
  const seat = useComputed(() => roster.value && seatOf(player.session, roster.value)).value;
  if (!seat || player.session.isReadOnly) return null;
  return (
    <button type="button" class="outlined" onClick={() => void turnTo(player, seat.agent, mind)}>
      {roster.value?.hasSides ? `Give it to ${capital(seat.agent)}` : `Switch to ${mind}`}
    </button>
  );
}
