// How much room each place or card needs: enough for what it has at the start and in the goal.

import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Size } from "../camera";
import { clamp } from "../shapes";
import { Family } from "./family";
import { BODIES, span } from "./sprites/bodies";
import { about, said } from "./tags";

export const TILE = 64;
/** The height of a name plate, of a line on a card, and of a line under a piece. */
export const [PLATE, LINE, CAPTION] = [26, 17, 16];
/** On a floor, the widths of its name, of each lift's shaft, and of each who waits, with a name. */
export const [LANDING, SHAFT, SEAT] = [76, 92, 104];
/** On a map, the room at each side of a place, and how far its landmark stands behind its pieces. */
export const [VERGE, DEPTH] = [10, 38];

/** More movers than this at one place are drawn smaller. */
export const MOST_PARKED = 3;

export interface Plot extends Size {
  /** On a map, the width of the part where movers stand. */
  bay: number;
  /** And how far the ground reaches behind them. */
  depth: number;
}

export interface Plots {
  of: (site: number) => Plot;
  /** Between two plots. */
  gap: Size;
  /** The height of what is written under a piece. */
  caption: number;
}

export function plotsOf(scenery: ProblemScenery, movers: number[]): Plots {
  const { layout, things, start, goal, openings } = scenery;
  const tagged = new Set([...start.tags, ...goal.tags].map(({ thing }) => thing));
  const caption =
    layout === "map" && start.pieces.some(({ thing }) => tagged.has(thing)) ? 2 * CAPTION : CAPTION;
  const alike = (width: number, height: number, gap: number): Plots => ({
    of: () => ({ width, height, bay: 0, depth: 0 }),
    gap: { width: gap, height: gap * 0.6 },
    caption,
  });
  const hasPaths = start.paths.length + goal.paths.length + openings.length > 0;
  if (layout === "grid") return alike(TILE, TILE, 0);
  if (layout === "graph") return { ...alike(0, 0, hasPaths ? 72 : 34), of: cards(scenery) };
  const families = [start, goal].map((scene) => new Family(scenery, scene));
  const crowds = (place: number): Size[][] =>
    families.map((family) => {
      const held = family.held(place).filter(({ thing }) => things[thing]?.role !== "mover");
      return held.map((piece) => family.size(piece));
    });
  if (layout === "floors") {
    const most = Math.max(0, ...things.flatMap((_, place) => crowds(place).map(({ length }) => length)));
    return alike(LANDING + movers.length * SHAFT + clamp(most + 1, 2, 5) * SEAT + 6, 78, 0);
  }
  const bodies = movers.map((mover) => BODIES[things[mover]?.sprite ?? "person"]);
  const bay = Math.max(56, ...bodies.map((body) => span(body) + 6));
  const tallest = Math.max(0, ...bodies.map(({ height }) => height));
  const spare = things.some(({ role }) => role === "piece") ? 58 : 0;
  const of = (place: number): Plot => {
    const [own, sprite] = [crowds(place), things[place]?.sprite];
    const counts = own.map(({ length }) => length);
    // What the goal brings may come before what was there has left.
    const most = Math.max(counts.includes(0) ? 1 : 2, ...counts);
    const columns = Math.min(6, Math.ceil(Math.sqrt(most)));
    const piece = Math.max(40, ...own.flat().map(({ height }) => height));
    const behind = (Math.min(3, Math.ceil(most / columns)) - 1) * (piece + caption);
    const yard = columns * Math.max(spare, ...own.flat().map(({ width }) => width + 2));
    const { width = 0, height = 0 } = sprite ? BODIES[sprite] : {};
    const parked = start.pieces.filter((it) => it.holder === place && movers.includes(it.thing)).length;
    const depth = DEPTH + Math.max(0, behind - 20);
    return {
      width: Math.max(bay + yard, bay * Math.min(MOST_PARKED, parked), width, 110) + 2 * VERGE,
      height: Math.max(tallest, behind + piece, depth + height) + caption + PLATE,
      bay,
      depth,
    };
  };
  const hasRegions = things.some(({ region }) => region !== null);
  return { of, gap: { width: hasPaths ? 44 : 24, height: hasRegions ? 34 : 28 }, caption };
}

/** All are as wide, and those of one kind have room for one fact more than any of them starts with. */
function cards({ things, start, goal }: ProblemScenery): Plots["of"] {
  const texts = [...start.tags, ...goal.tags].map(said).concat(things.map(({ name }) => name));
  const letters = texts.reduce((most, text) => Math.max(most, text.length), 0);
  const facts = new Map<string | undefined, number>();
  things.forEach(({ kinds: [kind] }, thing) =>
    facts.set(kind, Math.max(facts.get(kind) ?? 0, about(start.tags, thing).length)),
  );
  const isRoomy = things.filter(({ role }) => role === "card").length <= 6;
  return (card) => {
    const most = facts.get(things[card]?.kinds[0]) ?? 0;
    // An action that changes a card with many facts lists the old and the new.
    const lines = most > 3 && isRoomy ? Math.min(12, most + 4) : clamp(most + 1, 2, 7);
    return { width: clamp(letters * 7 + 30, 104, 200), height: PLATE + lines * LINE + 10, bay: 0, depth: 0 };
  };
}
