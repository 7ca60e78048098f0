// Finds room for the places that have no position, so that their distances follow those by land and bridge.
// It is stress descent, as in problem/stress.ts, with edges of two lengths and with some points pinned.
// It costs the cube of the number of places.

import type { Point } from "../painter";
import { distance, scatter } from "../shapes";

/** In steps, of which one is the least between two places. */
const OVER_WATER = 1.65;
const ROUNDS = 80;
/** More are set out in rows. */
const MOST_SETTLED = 150;

export interface Site {
  land: number;
  pin: Point | null;
}

interface Pair {
  ends: [number, number];
  least: number;
  /** Infinite where there is no way. */
  length: number;
}

export function settle(sites: Site[], bridges: [number, number][]): Point[] {
  if (sites.every(({ pin }) => pin)) return sites.flatMap(({ pin }) => pin ?? []);
  if (sites.length > MOST_SETTLED) {
    const width = Math.ceil(Math.sqrt(sites.length));
    return sites.map((_, at) => ({ x: (at % width) * OVER_WATER, y: Math.floor(at / width) * OVER_WATER }));
  }
  const pairs = pairsOf(sites, bridges);
  const tries = Array.from({ length: sites.length > 30 ? 1 : 8 }, (_, seed) => descend(sites, pairs, seed));
  return tries.reduce((best, each) => (each.stress < best.stress ? each : best)).points;
}

function pairsOf(sites: Site[], bridges: [number, number][]): Pair[] {
  const lengths = sites.map(({ land }, from) => {
    const across = Math.max(1.05, 0.6 * Math.sqrt(sites.filter((site) => site.land === land).length));
    return sites.map((site, to) => {
      const isBridged = from !== to && bridges.some((ends) => ends.includes(from) && ends.includes(to));
      return site.land === land ? across : isBridged ? OVER_WATER : Infinity;
    });
  });
  lengths.forEach((onward, via) => {
    for (const row of lengths)
      row.forEach((length, to) => (row[to] = Math.min(length, (row[via] ?? 0) + (onward[to] ?? 0))));
  });
  return lengths.flatMap((row, from) =>
    row.slice(0, from).map((length, to): Pair => {
      return { ends: [from, to], length, least: sites[from]?.land === sites[to]?.land ? 1 : OVER_WATER };
    }),
  );
}

function descend(sites: Site[], pairs: Pair[], seed: number): { points: Point[]; stress: number } {
  const span = Math.sqrt(sites.length) * 1.3;
  const loose = (key: number): number => (scatter(key + 1000 * seed) * 1.6 - 0.3) * span;
  const points = sites.map(({ pin }, at) => (pin ? { ...pin } : { x: loose(at), y: loose(-1 - at) }));
  let stress = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const step = 20 * 0.0005 ** (round / ROUNDS);
    stress = 0;
    for (const { ends, length, least } of pairs) {
      const [one, other] = ends.map((end) => points[end]);
      const [isFree, isOtherFree] = ends.map((end) => !sites[end]?.pin);
      if (!one || !other || !(isFree || isOtherFree)) continue;
      const now = distance(one, other) + 1e-9;
      const wanted = length === Infinity ? Math.min(now, span) : length;
      const [goal, weight] = now < least ? [least, 1] : [wanted, Math.min(1, step / wanted ** 2)];
      const pull = (weight * (now - goal)) / now / (isFree && isOtherFree ? 2 : 1);
      const [dx, dy] = [(other.x - one.x) * pull, (other.y - one.y) * pull];
      if (isFree) [one.x, one.y] = [one.x + dx, one.y + dy];
      if (isOtherFree) [other.x, other.y] = [other.x - dx, other.y - dy];
      stress += ((now - goal) / goal) ** 2;
    }
  }
  return { points, stress };
}
