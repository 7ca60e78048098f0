import type { JSX } from "preact";
import type { Spending as Figures } from "../generated/Spending";

const whole = new Intl.NumberFormat("en-GB");
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** An agent's budget, and what it has made of it up to this tick. */
export function Spending({ workPerTick, units, idlePercent, dropped }: Figures): JSX.Element {
  const figures = [
    ["Budget", `${short.format(workPerTick)} a tick`, `${whole.format(workPerTick)} work units a tick`],
    ["Spent", short.format(units), `${whole.format(units)} work units so far`],
    ["Idle", `${idlePercent}%`, "The share of ticks so far with no action under way"],
    ...(dropped > 0 ? [["Dropped", String(dropped), "Searches that the world overtook"]] : []),
  ];
  return (
    <dl class="spending">
      {figures.map(([name, value, title]) => (
        <div title={title}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
