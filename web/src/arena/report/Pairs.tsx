import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../../app/Icon";
import { counted } from "../../app/words";
import type { ArenaPair } from "../../generated/ArenaPair";
import type { Arena } from "../arena";
import { paged } from "../Pager";
import { count, decimal, percent, pValue, range } from "../words";
import "./pairs.css";

const PAGE = 15;

export function Pairs({ arena, pairs }: { arena: Arena; pairs: ArenaPair[] }): JSX.Element {
  const { viewing } = arena;
  const [shown, pager] = paged(pairs, viewing.pages.pairs, PAGE, "pairs");
  const clear = pairs.filter(({ isSignificant }) => isSignificant).length;
  const showGames = (entry: string, opponent: string): void => {
    batch(() => {
      [viewing.entry.value, viewing.opponent.value, viewing.outcome.value] = [entry, opponent, ""];
      viewing.toFirstPages();
      arena.tab.value = "games";
    });
    scrollTo(0, 0);
    document.querySelector<HTMLElement>(".arena [role=tab]:last-child")?.focus();
  };
  return (
    <section class="panel">
      <div class="heading">
        <h2>Pair by pair</h2>
        {pager}
      </div>
      <p class="aside">
        {count(clear)} of {counted(pairs.length, "pair")} {clear === 1 ? "has" : "have"} a clear winner.{" "}
        {clear < pairs.length && "“Not settled” does not mean equal: more seeds may yet tell the two apart."}
      </p>
      <ul class="pairs" aria-label="Pairs">
        {shown.map((pair) => (
          <Pair key={pair.sides.map(({ entry }) => entry).join("\n")} pair={pair} onShow={showGames} />
        ))}
      </ul>
    </section>
  );
}

function Pair({
  pair,
  onShow,
}: {
  pair: ArenaPair;
  onShow: (entry: string, opponent: string) => void;
}): JSX.Element {
  // As in the sentence, the one with more wins comes first.
  const isTurned = pair.sides[0].wins < pair.sides[1].wins;
  const [one, other] = isTurned ? [pair.sides[1], pair.sides[0]] : pair.sides;
  const interval: [number, number] | null =
    pair.leadInterval && (isTurned ? [-pair.leadInterval[1], -pair.leadInterval[0]] : pair.leadInterval);
  const parts = { won: one.wins, drawn: one.draws, lost: one.losses };
  return (
    <li>
      <div class="heading">
        <span class={`badge ${pair.isSignificant ? "" : "unsettled"}`}>
          <Icon name={pair.isSignificant ? "check" : "help"} />
          {pair.isSignificant ? "Clear winner" : "Not settled"}
        </span>
        <button
          type="button"
          class="link"
          aria-label={`See the games of ${one.entry} against ${other.entry}`}
          onClick={() => onShow(one.entry, other.entry)}
        >
          See the games
        </button>
      </div>
      <p class="finding">{pair.finding}</p>
      <div class="tally">
        <div class="bar">
          {Object.entries(parts).map(
            ([part, games]) => games > 0 && <span class={part} style={{ flexGrow: games }} />,
          )}
        </div>
        {Object.entries(parts).map(([part, games]) => (
          <span class="share-of">
            <span class={part} /> {percent(games / one.games)} {part}
          </span>
        ))}
      </div>
      <dl>
        <dt>Wins</dt>
        <dd>
          {pValue(pair.pWins)}, from {counted(one.seeds, "seed")}
        </dd>
        <dt>Reward</dt>
        <dd>
          {decimal(one.reward)} against {decimal(other.reward)}
          {pair.pReward !== null && `, ${pValue(pair.pReward)}`}
        </dd>
        {interval && (
          <>
            <dt>Lead</dt>
            <dd>most likely {range(interval, decimal)} in reward</dd>
          </>
        )}
      </dl>
    </li>
  );
}
