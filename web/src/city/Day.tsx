import type { JSX } from "preact";
import type { CityActivity } from "../generated/CityActivity";
import type { CityPortrait } from "../generated/CityPortrait";
import type { CitySpell } from "../generated/CitySpell";
import { clock, DAY, HOUR, spaced, title } from "./words";

const HOURS_MARKED = [6, 9, 12, 15, 18, 21, 24];
/** A spell shorter than this has room only for the first letter of its name. */
const MINUTES_FOR_A_WORD = 130;

const LABELS: Record<CityActivity, string> = {
  walk: "",
  meal: "",
  shift: "Shift",
  class: "Class",
  outing: "Out",
  home: "Home",
  bed: "Bed",
};

interface Props {
  portrait: CityPortrait;
  /** As a minute of this day. Nothing is known of what came before. */
  runStarts: number;
  places: string[];
}

/** Two strips over the hours of one day: what is due, and what the student did. */
export function Day({ portrait: { dayStarts, now, due, done }, runStarts, places }: Props): JSX.Element {
  const at = (minute: number): number => (minute - dayStarts) / DAY;
  const name = ({ activity, place }: CitySpell): string => {
    const where = place === null ? "" : `${activity === "walk" ? " to" : ","} ${spaced(places[place] ?? "")}`;
    return title(activity) + where;
  };
  const strip = (label: string, spells: CitySpell[]): JSX.Element => (
    <>
      <span aria-hidden="true">{label}</span>
      <ol class={`strip ${label.toLowerCase()}`} aria-label={`${label} today`}>
        {spells.map((spell) => {
          const { from, to, activity } = spell;
          const text = `${clock(from)} to ${clock(to)}: ${name(spell)}`;
          const letters = to - from < HOUR * 0.75 ? 0 : to - from < MINUTES_FOR_A_WORD ? 1 : Infinity;
          return (
            <li class={activity} title={text} style={{ "--from": at(from), "--to": at(to) }}>
              <span aria-hidden="true">{LABELS[activity].slice(0, letters)}</span>
              <span class="unseen">{text}</span>
            </li>
          );
        })}
      </ol>
    </>
  );
  const next = due.find(({ from }) => from >= now);
  return (
    <div class="day" style={{ "--now": at(now), "--start": Math.max(0, at(runStarts)) }}>
      {strip("Due", due)}
      {strip("Done", done)}
      <div class="hours" aria-hidden="true">
        {HOURS_MARKED.map((hour) => (
          <span style={{ "--from": at(hour * HOUR) }}>{hour}</span>
        ))}
      </div>
      <p>
        <span>{next && `Next: ${name(next).toLowerCase()}, at ${clock(next.from)}`}</span>
        <span class="key" aria-hidden="true">
          <i class="meal" /> meal <i class="walk" /> walk
        </span>
      </p>
    </div>
  );
}
