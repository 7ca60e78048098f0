import type { JSX } from "preact";
import { Icon } from "../../app/Icon";
import { counted } from "../../app/words";
import type { ArenaPair } from "../../generated/ArenaPair";
import { count, decimal, percent, spread } from "../words";

/** Who is clearly ahead: the first, the second or neither. */
const verdictOf = (isSignificant: boolean, won: number, lost: number): number =>
  isSignificant ? Number(lost > won) : -1;

/** The pairs that stand in for a paper's, each above that pair's figures. */
export function Paper({ pairs }: { pairs: ArenaPair[] }): JSX.Element | null {
  const rows = pairs.flatMap(({ published, sides, isSignificant }) => {
    if (!published) return [];
    const lost = 100 - published.wins - (published.draws ?? 0);
    const ours = verdictOf(isSignificant, sides[0].wins, sides[0].losses);
    return [{ published, sides, ours, theirs: verdictOf(published.significant, published.wins, lost) }];
  });
  if (rows.length === 0) return null;
  const agreeing = rows.filter(({ ours, theirs }) => ours === theirs).length;
  return (
    <section class="panel">
      <h2 id="paper">Beside the paper</h2>
      <p class="aside">
        Our verdict agrees with the paper’s for {count(agreeing)} of {counted(rows.length, "pair")}. Our
        planners only stand in for its own, and count work where it counted time, so compare the verdicts more
        than the figures.
      </p>
      <div class="scrolls" tabIndex={0} role="group" aria-labelledby="paper">
        <table class="paper" aria-labelledby="paper">
          <thead>
            <tr>
              <th>Whose</th>
              <th>Entry</th>
              <th>Opponent</th>
              {["Won", "Drawn", "Reward", "Opponent’s"].map((heading) => (
                <th class="figures">{heading}</th>
              ))}
              <th>Clear winner</th>
              <th>Verdict</th>
            </tr>
          </thead>
          {rows.map(({ published, sides, ours, theirs }) => (
            <tbody>
              <tr>
                <th scope="row">Ours</th>
                {sides.map(({ entry }) => (
                  <td class="name">{entry}</td>
                ))}
                <td class="figures">{percent(sides[0].wins / sides[0].games)}</td>
                <td class="figures">{percent(sides[0].draws / sides[0].games)}</td>
                {sides.map(({ reward, rewardDeviation }) => (
                  <td class="figures">{spread(reward, rewardDeviation)}</td>
                ))}
                <td class="name">{sides[ours]?.entry ?? "Neither"}</td>
                <td rowSpan={2}>
                  <span class={`badge ${ours === theirs ? "" : "differs"}`}>
                    <Icon name={ours === theirs ? "check" : "close"} />
                    {ours === theirs ? "Agrees" : "Differs"}
                  </span>
                </td>
              </tr>
              <tr class="aside">
                <th scope="row">Paper</th>
                {published.names.map((name) => (
                  <td class="name">{name}</td>
                ))}
                <td class="figures">{published.wins}%</td>
                <td class="figures">{published.draws === null ? "–" : `${published.draws}%`}</td>
                {[published.rewards[0], published.rewards[1]].map((it) => (
                  <td class="figures">{it ? `${decimal(it[0])} ± ${it[1]}` : "–"}</td>
                ))}
                <td class="name">{published.names[theirs] ?? "Neither"}</td>
              </tr>
            </tbody>
          ))}
        </table>
      </div>
    </section>
  );
}
