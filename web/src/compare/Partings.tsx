import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Parting } from "../generated/Parting";
import { formatTick } from "../timeline/format";
import type { Player } from "../timeline/player";
import type { Lineup } from "./lineup";

const together = new Intl.ListFormat("en-GB");

/** The first tick at which the minds act differently, what each does then, and when it first tells in the score. */
export function Partings({ player, lineup }: { player: Player; lineup: Lineup }): JSX.Element {
  const { partings = [], scoresPart = null, timeline } = lineup.standings.value ?? {};
  const oneOfMany = useComputed(() => {
    const view = player.session.view.value;
    return view && view.outline.agents.length > 2 ? view.outline.agents[view.moment.agent] : undefined;
  }).value;
  const when = (tick: number | null, part: string, agree: string): JSX.Element =>
    tick === null ? (
      <>
        <b>{agree}</b> up to tick {formatTick(timeline?.known ?? 0)}.
      </>
    ) : (
      <>
        <b>{part} at</b>{" "}
        <button type="button" class="link" title="Go there" onClick={() => player.seek(tick)}>
          tick {formatTick(tick)}
        </button>
      </>
    );
  const told = ({ tick, actions }: Parting, index: number): JSX.Element => {
    const all = oneOfMany ? `For ${oneOfMany}, they` : "They";
    const who = index === 0 ? all : together.format(actions.map(([mind]) => mind));
    return (
      <li>
        {when(tick, `${who} part`, `${who} act alike`)}
        {tick !== null && (
          <span class="actions">
            {actions.map(([mind, action]) => (
              <span>
                <i>{mind}:</i> {action}{" "}
              </span>
            ))}
          </span>
        )}
      </li>
    );
  };
  return (
    <ul class="partings scrolls" aria-label="Where they part" tabIndex={0}>
      {partings.map(told)}
      {partings.length > 0 && <li>{when(scoresPart, "Their scores part", "They score alike")}</li>}
    </ul>
  );
}
