import type { ArenaGame } from "../../generated/ArenaGame";
import type { Viewing } from "../viewing";

/** Each with the sign of the entry's lead. */
export const OUTCOMES: Partial<Record<string, number>> = { Won: 1, Drawn: 0, Lost: -1 };

export const leadOf = ({ sides }: ArenaGame, side = 0): number =>
  (sides[0].reward - sides[1].reward) * (side === 0 ? 1 : -1);

export const ORDERS: Partial<Record<string, (game: ArenaGame) => number>> = {
  "Closest first": (game) => Math.abs(leadOf(game)),
  "Widest first": (game) => -Math.abs(leadOf(game)),
  "Shortest first": ({ ticks }) => ticks,
  "Longest first": ({ ticks }) => -ticks,
};

/** The games that pass the filters, in the order that was asked for. */
export function listed(games: ArenaGame[], viewing: Viewing): ArenaGame[] {
  const [entry, opponent] = [viewing.entry.value, viewing.opponent.value];
  const [map, speed] = [viewing.map.value, viewing.speed.value];
  const [sign, key] = [OUTCOMES[viewing.outcome.value], ORDERS[viewing.order.value]];
  const passes = (game: ArenaGame): boolean => {
    const names = ["", game.sides[0].entry, game.sides[1].entry];
    const isThere = names.includes(entry) && names.includes(opponent);
    const endsSo = sign === undefined || Math.sign(leadOf(game, names.indexOf(entry) - 1)) === sign;
    return isThere && endsSo && ["", game.map].includes(map) && ["", String(game.speed)].includes(speed);
  };
  const passing = games.filter(passes);
  return key ? passing.sort((one, other) => key(one) - key(other)) : passing;
}
