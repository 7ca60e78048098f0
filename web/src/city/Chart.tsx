import type { JSX } from "preact";
import type { CityDay } from "../generated/CityDay";
import type { CityHour } from "../generated/CityHour";
import type { Comparison } from "../generated/Comparison";
import { clock, HOUR, title } from "./words";

/** The hours in which a venue can be open, and one on either side. */
const EVENING = Array.from({ length: 12 }, (_, index) => 14 + index);
/** The venues and the homes. The table has the rest. */
const GROUPS_DRAWN = 4;

export interface DayProps {
  comparison: Comparison;
  day: number;
}

/** How many students were in a group of places, on average over an hour. */
export const mean = ({ studentMinutes, minutes }: CityHour, group: number): number =>
  Math.round((10 * (studentMinutes[group] ?? 0)) / minutes) / 10;

/** A row for each place and a column for each run, all to one scale. */
export function Chart({ comparison: { groups, sides }, day }: DayProps): JSX.Element {
  const days = sides.flatMap((side) => side.days[day] ?? []);
  const peak = (group: number): number =>
    Math.max(1, ...days.flatMap((each) => evening(each).map((hour) => mean(hour, group))));
  const top = Math.max(...groups.slice(0, GROUPS_DRAWN).map((_, group) => peak(group)));
  return (
    <figure class="chart" style={{ "--sides": sides.length }}>
      {sides.map(({ name, isShown }, side) => (
        <div class="side">
          <strong>{name}</strong> {isShown && sides.length > 1 && <small>on stage</small>}
          <p>
            {days[side]?.straight} straight out, <b>{days[side]?.late} later</b>
          </p>
        </div>
      ))}
      {groups.slice(0, GROUPS_DRAWN).map((name, group) => (
        <>
          <span class="place">{title(name)}</span>
          {days.map((each, side) => (
            <Bars
              day={each}
              group={group}
              top={top}
              height={peak(group) / top}
              label={`${title(name)}, ${sides[side]?.name}`}
            />
          ))}
        </>
      ))}
      {days.map(() => (
        <div class="axis" aria-hidden="true">
          {EVENING.map((hour) => (
            <span>{hour % 3 === 0 && hour}</span>
          ))}
        </div>
      ))}
      <figcaption>
        Students inside, by the hour. <i class="late" /> marks where a late goer sets out.
      </figcaption>
    </figure>
  );
}

const evening = ({ hours }: CityDay): CityHour[] => hours.filter(({ hour }) => EVENING.includes(hour));

interface BarsProps {
  day: CityDay;
  group: number;
  /** The students that a bar of full height stands for, and the share of that height that this row needs. */
  top: number;
  height: number;
  label: string;
}

function Bars({ day, group, top, height, label }: BarsProps): JSX.Element {
  const hours = evening(day);
  const most = Math.max(0, ...hours.map((hour) => mean(hour, group)));
  const fullest = most > 0 ? hours.find((hour) => mean(hour, group) === most) : undefined;
  const summary = fullest ? `at most ${most}, from ${clock(fullest.hour * HOUR)}` : "nobody";
  const along = (minute: number): number => (minute / HOUR - (EVENING[0] ?? 0)) / EVENING.length;
  return (
    <div
      class={`bars ${group === GROUPS_DRAWN - 1 ? "homes" : ""}`}
      style={{ "--height": height }}
      role="img"
      aria-label={`${label}: ${summary}`}
    >
      {hours.map((hour) => (
        <span
          style={{ "--at": along(hour.hour * HOUR), "--share": mean(hour, group) / top }}
          title={`${clock(hour.hour * HOUR)}: ${mean(hour, group)}`}
        >
          {hour === fullest && <data>{Math.round(most) || most}</data>}
        </span>
      ))}
      {!fullest && <small>nobody</small>}
      {day.lateGoers
        .filter(({ venue }) => venue === group)
        .map(({ name, minute }) => (
          <i class="late" style={{ "--at": along(minute) }} title={`${name}, ${clock(minute)}`} />
        ))}
    </div>
  );
}
