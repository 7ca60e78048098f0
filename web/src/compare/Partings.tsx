import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Parting } from "../generated/Parting";
import { formatTick } from "../timeline/format";
import type { Player } from "../timeline/player";
import type { Lineup } from "./lineup";

const together = new Intl.ListFormat("en-GB");

/** The first tick at which the minds act differently, and what each does then. */
export function Partings({ player, lineup }: { player: Player; lineup: Lineup }): JSX.Element {
  const standings = lineup.standings.value;
  const student = useComputed(() => {
    const view = player.session.view.value;
    return view && view.outline.agents.length > 2 ? view.outline.agents[view.moment.agent] : undefined;
  }).value;
  const told = ({ tick, actions }: Parting, index: number): JSX.Element => {
    const who =
      index > 0 ? together.format(actions.map(([mind]) => mind)) : student ? `For ${student}, they` : "They";
    if (tick === null)
      return (
        <li>
          <b>{who} act alike</b> up to tick {formatTick(standings?.timeline.known ?? 0)}.
        </li>
      );
    return (
      <li>
        <b>{who} part at</b>{" "}
        <button type="button" class="link" title="Go there" onClick={() => player.seek(tick)}>
          tick {formatTick(tick)}
        </button>
        <span class="actions">
          {actions.map(([mind, action]) => (
            <span>
              <i>{mind}:</i> {action}{" "}
            </span>
          ))}
        </span>
      </li>
    );
  };
  return (
    <ul class="partings scrolls" aria-label="Where they part" tabIndex={0}>
      {standings?.partings.map(told)}
    </ul>
  );
}
