import type { JSX } from "preact";
import { counted } from "../../app/words";
import type { Anytime } from "../../generated/Anytime";
import { LETTER } from "../../reports/marks";
import { linearScale, logScale } from "../../reports/scale";
import "./falling-cost.css";

const [WIDTH, HEIGHT, TOP, BOTTOM] = [320, 138, 10, 100];
const RIGHT = WIDTH - 18;

const ENDINGS: Record<Anytime["standing"], string> = {
  searching: "The search goes on for a cheaper one.",
  stopped: "The search was stopped, so there may be a cheaper one.",
  proved: "The search has proved that no plan is cheaper.",
  "out-of-memory": "Memory ran out, so there may be a cheaper one.",
};

const exact = (value: number): string => value.toLocaleString("en");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** The cost of an anytime search's best plan, against the work done. */
export function FallingCost({ anytime: { plans, work, standing } }: { anytime: Anytime }): JSX.Element {
  const costs = plans.map(([, cost]) => cost);
  const [first = 0, best = 0, start = 1] = [costs[0], costs.at(-1), plans[0]?.[0]];
  const down = linearScale(first === best ? [0, best] : costs, exact, 3);
  const left = 10 + LETTER * Math.max(...down.ticks.map(({ label }) => label.length));
  // Plans come ever more rarely, so work has a logarithmic scale.
  const across = logScale([work, ...plans.map(([at]) => at)]);
  const x = (units: number): number => left + across.share(units) * (RIGHT - left);
  const y = (cost: number): number => BOTTOM - down.share(cost) * (BOTTOM - TOP);
  const end = x(Math.max(work, plans.at(-1)?.[0] ?? 0));
  const steps = `M${x(start)} ${y(first)}${plans.map(([at, cost]) => `H${x(at)}V${y(cost)}`).join("")}H${end}`;
  return (
    <section class="falling-cost" aria-label="Best plan">
      <h2>
        Best plan <small>{counted(plans.length, "plan")} found</small>
      </h2>
      <p>
        It costs <b>{exact(best)}</b>
        {best !== first && `, down from ${exact(first)}`}. {ENDINGS[standing]}
      </p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`Costs in turn: ${costs.join(", ")}`}>
        {down.ticks.map(({ value, label }) => (
          <g transform={`translate(0 ${y(value)})`}>
            <text x={left - 7} y={4} text-anchor="end">
              {label}
            </text>
            <path class="rule" d={`M${left} 0H${RIGHT}`} />
          </g>
        ))}
        <g text-anchor="middle">
          {across.ticks.map(({ value, label }) => (
            <text x={x(value)} y={BOTTOM + 17}>
              {label}
            </text>
          ))}
          <text x={(left + RIGHT) / 2} y={HEIGHT - 4}>
            Work units
          </text>
        </g>
        <path class="under" d={`${steps}V${BOTTOM}H${x(start)}z`} />
        <path class="steps" d={steps} />
        {plans.map(([at, cost]) => (
          <circle cx={x(at)} cy={y(cost)} r={3}>
            <title>{`Cost ${exact(cost)}, after ${compact.format(at)} units`}</title>
          </circle>
        ))}
      </svg>
    </section>
  );
}
