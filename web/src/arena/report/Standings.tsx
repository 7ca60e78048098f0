import type { JSX } from "preact";
import { counted } from "../../app/words";
import type { ArenaStanding } from "../../generated/ArenaStanding";
import type { Design } from "../../generated/Design";
import { paged } from "../Pager";
import type { Viewing } from "../viewing";
import { count, decimal, percent, range, spread, units } from "../words";

const PAGE = 20;

const FIGURES: [string, (it: ArenaStanding) => string][] = [
  ["Won", (it) => count(it.wins)],
  ["Drawn", (it) => count(it.draws)],
  ["Lost", (it) => count(it.losses)],
  ["Reward", (it) => spread(it.reward, it.rewardDeviation)],
  ["Idle", (it) => percent(it.idle)],
  ["Work a tick", (it) => units(it.unitsPerTick)],
  ["Plans a game", (it) => decimal(it.plansPerGame)],
  ["Work a plan", (it) => (it.unitsPerPlan === null ? "–" : units(it.unitsPerPlan))],
];

interface Props {
  design: Design;
  standings: ArenaStanding[];
  viewing: Viewing;
}

export function Standings({ design, standings, viewing }: Props): JSX.Element {
  const chosen = viewing.entry.value;
  const isOnlyChosen = chosen !== "" && standings.length > PAGE;
  const rows = standings.filter(({ entry }) => !isOnlyChosen || entry === chosen);
  const [shown, pager] = paged(rows, viewing.pages.standings, PAGE, "standings");
  const placeOf = ({ points, reward }: ArenaStanding): number =>
    1 + standings.findIndex((other) => other.points === points && other.reward === reward);
  return (
    <section class="panel">
      <div class="heading">
        <h2 id="standings">Standings</h2>
        {pager}
      </div>
      <p class="aside">
        A win is a point and a draw half of one. Each entry’s true share most likely lies within its bar,
        going by {counted(Math.max(0, ...standings.map(({ seeds }) => seeds)), "seed")}.{" "}
        {design.entries.some(({ family }) => family !== null) &&
          "Entries of one family do not meet, so not all have the same opponents."}
      </p>
      <div class="scrolls" tabIndex={0} role="group" aria-labelledby="standings">
        <table aria-labelledby="standings">
          <thead>
            <tr>
              <th class="figures">Place</th>
              <th>Entry</th>
              <th colSpan={3}>Share of the points, with its interval</th>
              {FIGURES.map(([heading]) => (
                <th class="figures">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((it) => (
              <tr key={it.entry} class={it.entry === chosen ? "chosen" : ""}>
                <td class="figures aside">{it.isFixed ? "Fixed" : placeOf(it)}</td>
                <th scope="row" class="name">
                  {it.entry}
                </th>
                <td class="figures">
                  <strong>{percent(it.points)}</strong>
                </td>
                <td class="reach">
                  <Reach standing={it} />
                </td>
                <td class="aside">{range(it.pointsInterval, percent)}</td>
                {FIGURES.map(([, text]) => (
                  <td class="figures">{text(it)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

/** From no points to all of them, with a stroke at half. */
function Reach({ standing: { points, pointsInterval } }: { standing: ArenaStanding }): JSX.Element {
  const at = (share: number): string => `${100 * share}%`;
  return (
    <svg aria-hidden="true">
      <line class="whole" x1="0" x2="100%" y1="50%" y2="50%" />
      <line class="half" x1="50%" x2="50%" y1="15%" y2="85%" />
      <line class="likely" x1={at(pointsInterval[0])} x2={at(pointsInterval[1])} y1="50%" y2="50%" />
      <circle cx={at(points)} cy="50%" r="4.5" />
    </svg>
  );
}
