import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../app/Icon";
import { counted } from "../../app/words";
import type { ArenaGame } from "../../generated/ArenaGame";
import type { Arena } from "../arena";
import { watch } from "../leaving";
import { paged } from "../Pager";
import type { Run } from "../run";
import { count, signed } from "../words";
import { leadOf, listed } from "./listing";

const PAGE = 30;

export function Games({ arena, run, games }: { arena: Arena; run: Run; games: ArenaGame[] }): JSX.Element {
  const { viewing } = arena;
  const passing = listed(games, viewing);
  const [shown, pager] = paged(passing, viewing.pages.games, PAGE, "games");
  const [opening, setOpening] = useState<number | null>(null);
  const body = useRef<HTMLTableSectionElement>(null);
  useLayoutEffect(() => {
    const { watched } = viewing;
    if (typeof watched?.scroll !== "number") return;
    scrollTo(0, watched.scroll);
    body.current?.querySelector<HTMLElement>(".chosen button")?.focus();
    watched.scroll = null;
  }, []);
  const open = (index: number): void => {
    setOpening(index);
    void watch(arena, run, index).then(() => setOpening(null));
  };
  return (
    <section class="panel">
      <div class="heading">
        <h2 id="games">{counted(passing.length, "game")}</h2>
        {pager}
      </div>
      <p class="aside">
        Pick a game to watch it in the playground, with both minds open. The winner has a cup.
      </p>
      <div class="scrolls" tabIndex={0} role="group" aria-labelledby="games">
        <table class="games" aria-labelledby="games">
          <thead>
            <tr>
              <th>Game</th>
              <th class="figures">{games[0]?.sides[0].agent}</th>
              <th class="score" colSpan={2}>
                Rewards
              </th>
              <th>{games[0]?.sides[1].agent}</th>
              <th>Map</th>
              {["Speed", "Seed", "Ticks"].map((heading) => (
                <th class="figures">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody ref={body}>
            {shown.map((game) => (
              <tr
                key={game.index}
                class={game.index === viewing.watched?.index ? "chosen" : ""}
                onClick={() => open(game.index)}
              >
                <td>
                  <button type="button" class="link" aria-label={`Watch game ${game.index}`}>
                    <Icon name={opening === game.index ? "ring" : "play"} /> {game.index}
                  </button>
                </td>
                <Side game={game} side={0} />
                {game.sides.map(({ reward }, side) => (
                  <td class={`reward ${leadOf(game, side) > 0 ? "winner" : ""}`}>{signed(reward)}</td>
                ))}
                <Side game={game} side={1} />
                <td class="name">{game.map}</td>
                <td class="figures">{count(game.speed)}</td>
                <td class="figures">{game.seed}</td>
                <td class="figures">{count(game.ticks)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Side({ game, side }: { game: ArenaGame; side: 0 | 1 }): JSX.Element {
  const hasWon = leadOf(game, side) > 0;
  return (
    <td class={`name ${hasWon ? "winner" : ""}`}>
      <div class={side === 0 ? "first" : "second"}>
        {game.sides[side].entry}
        {hasWon && <Icon name="trophy" />}
        {hasWon && <span class="unseen">, who won</span>}
      </div>
    </td>
  );
}
