import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import { MOST_COMPARED } from "../app/view";
import { capital } from "../app/words";
import type { Player } from "../timeline/player";
import { turnTo } from "./choosing";
import { rosterOf, seatOf } from "./roster";
import "./minds.css";

/** So many have a button each, where there is room. The list has them all. */
const BUTTONS = 3;

/** Gives the inspected agent another of the scenario's minds, or sets them side by side. */
export function MindSwitch({ player }: { player: Player }): JSX.Element | null {
  const { session, layout } = player;
  const source = rosterOf(session);
  const [roster, seat] = [
    source.value,
    useComputed(() => source.value && seatOf(session, source.value)).value,
  ];
  if (!roster || !seat) return null;
  const [names, isComparing] = [roster.minds.map(({ name }) => name), layout.compared.value.length > 0];
  const [first, current] = [names.slice(0, BUTTONS), isComparing ? null : seat.mind];
  const label = roster.hasSides ? `${capital(seat.agent)}'s mind` : "Mind";
  const isFurther = current !== null && !first.includes(current);
  const compare = (): void => {
    const usual = names.slice(0, MOST_COMPARED);
    const wanted = current === null || usual.includes(current) ? usual : usual.with(-1, current);
    player.stepOut();
    layout.compared.value = isComparing ? [] : wanted;
  };
  return (
    <div class={roster.hasSides ? "mind-switch of-side" : "mind-switch"} role="group" aria-label={label}>
      <span class="whose" aria-hidden="true">
        {label}
      </span>
      <div class="segments">
        {first.map((name) => (
          <button
            type="button"
            aria-pressed={name === current}
            onClick={() => void turnTo(player, seat.agent, name)}
          >
            {name}
          </button>
        ))}
        <select
          class={isFurther ? "chosen" : names.length > BUTTONS ? "further" : "spare"}
          aria-label="All minds"
          title={`${label}: choose from all`}
          value={current ?? ""}
          onChange={({ currentTarget }) => void turnTo(player, seat.agent, currentTarget.value)}
        >
          {current === null && (
            <option value="" disabled>
              {isComparing ? "Several" : "None"}
            </option>
          )}
          {names.map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </div>
      <button
        type="button"
        aria-label="Compare"
        title="Compare minds side by side"
        aria-pressed={isComparing}
        onClick={compare}
      >
        <Icon name="compare" />
        <span class="label">Compare</span>
      </button>
    </div>
  );
}
