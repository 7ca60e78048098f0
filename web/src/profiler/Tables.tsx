import type { JSX } from "preact";
import type { ProfileRow } from "../generated/ProfileRow";
import { formatTick, phaseClass } from "../timeline/format";
import type { Player } from "../timeline/player";

/** The exports have the rest. */
const MOST_ROWS = 200;

function share(ticks: number, total: number): string {
  const percent = (100 * ticks) / Math.max(1, total);
  return percent > 0 && percent < 1 ? "<1%" : `${Math.round(percent)}%`;
}

/** A bar for each plan, as long as the run. What is left of it is the time that the plan was finished. */
export function PhaseBars({ rows, total }: { rows: ProfileRow[]; total: number }): JSX.Element {
  const plans = [...new Set(rows.map(({ owner }) => owner))].slice(0, MOST_ROWS);
  return (
    <dl class="phase-bars">
      {plans.map((plan) => {
        const own = rows.filter(({ owner, name, ticks }) => owner === plan && name !== "finish" && ticks > 0);
        return (
          <div>
            <dt>{plan}</dt>
            <dd class="lane" aria-hidden="true">
              {own.map(({ name, ticks }) => (
                <i class={phaseClass(name)} style={{ width: `${(100 * ticks) / total}%` }} />
              ))}
            </dd>
            <dd class="legend">
              {own.map(({ name, ticks, count }) => (
                <span class={phaseClass(name)} title={`${formatTick(ticks)} ticks, entered ${count} times`}>
                  {name} {share(ticks, total)}
                </span>
              ))}
              {own.length === 0 && "no time in any phase"}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

interface TableProps {
  player: Player;
  rows: ProfileRow[];
  total: number;
  headings: [name: string, time: string, count: string];
}

export function Table({ player, rows, total, headings }: TableProps): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, MOST_ROWS).map(({ kind, owner, name, ticks, count, first }) => {
          const label = kind === "condition" ? owner : name.replace(/^ACTION_/, "");
          return (
            <tr>
              <th scope="row">
                {first === null ? (
                  <span>{label}</span>
                ) : (
                  <button
                    type="button"
                    title={`Go to the first time, at tick ${first}`}
                    onClick={() => player.seek(first)}
                  >
                    {label}
                  </button>
                )}
              </th>
              {first === null ? (
                <td colSpan={2} class="never">
                  {kind === "condition" ? "never held" : "never ran"}
                </td>
              ) : (
                <>
                  <td
                    class="time"
                    style={{ "--share": `${(100 * ticks) / total}%` }}
                    title={`${formatTick(ticks)} ticks`}
                  >
                    {ticks === 0 ? "brief" : share(ticks, total)}
                  </td>
                  <td>{formatTick(count)}</td>
                </>
              )}
            </tr>
          );
        })}
      </tbody>
      {rows.length > MOST_ROWS && (
        <caption>The exports have {formatTick(rows.length - MOST_ROWS)} more.</caption>
      )}
    </table>
  );
}
