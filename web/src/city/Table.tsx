// The chart's numbers, for every hour and every kind of place.

import type { JSX } from "preact";
import type { Comparison } from "../generated/Comparison";
import { type DayProps, mean } from "./Chart";
import { clock, HOUR, title } from "./words";

export function Table({ comparison: { groups, sides }, day }: DayProps): JSX.Element {
  return (
    <details class="numbers">
      <summary>The day as a table</summary>
      {sides.map(({ name, days }) => (
        <table>
          <caption>{name}: students inside, on average</caption>
          <thead>
            <tr>
              {["hour", ...groups].map((group) => (
                <th scope="col">
                  <span>{title(group)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {days[day]?.hours.map((hour) => (
              <tr>
                <th scope="row">{clock(hour.hour * HOUR)}</th>
                {groups.map((_, group) => (
                  <td>{mean(hour, group)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </details>
  );
}

/** A run's name is the user's text, which a spreadsheet must not take for a formula. */
const quoted = (text: string): string => `"${text.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

/** Of the whole timeline. */
export function csv({ groups, sides }: Comparison): string {
  const rows = sides.flatMap(({ name, days }) =>
    days.flatMap(({ weekday, hours }, day) =>
      hours.map((hour) => [
        quoted(name),
        day + 1,
        weekday,
        hour.hour,
        ...groups.map((_, group) => mean(hour, group)),
      ]),
    ),
  );
  return [["run", "day", "weekday", "hour", ...groups], ...rows].map((row) => `${row.join(",")}\n`).join("");
}
