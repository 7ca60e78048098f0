// The boxes that never move: one for each place or card, a strip for what is nowhere, and a tray.

import type { PictureThing } from "../../generated/PictureThing";
import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Size } from "../camera";
import type { Box, Point } from "../painter";
import { clamp } from "../shapes";
import { atlas } from "./atlas";
import { Family, pegHeight, widthOfThing } from "./family";
import { type Plot, type Plots, plotsOf } from "./plots";
import { BODIES } from "./sprites/bodies";

const MARGIN = 22;
/** A tiny problem is not blown up to fill the stage. */
const LEAST_WIDTH = 380;
/** The share of the stage's height that is kept free for the action above, and as much for the goal below. */
const HEADROOM = 0.105;
/** The room of each card in the tray, and the most rows of them. */
export const CHIP = { width: 136, height: 44, rows: 3 };
/** Beside a bench, for the towers that the goal asks for. */
export const SIDEBOARD = 0.2;

export type Site = Box & Plot;

export interface Floorplan extends Size {
  scenery: ProblemScenery;
  sites: Map<number, Site>;
  caption: number;
  /** The floor of a bench, and elsewhere a strip under the places. */
  loose: Box;
  /** For cards, unless they are the whole picture. */
  tray: Box;
  movers: number[];
}

const plans = new WeakMap<ProblemScenery, Map<number, Floorplan>>();

/** There is one for a tall stage, one for a square one and one for a wide one. */
export function floorplanFor(scenery: ProblemScenery, aspect: number): Floorplan {
  // The limits are no ratios of small numbers, so that rounding never decides.
  const shape = aspect < 0.9037 ? 0.8 : aspect < 1.2713 ? 1.05 : 1.5;
  const own = plans.get(scenery) ?? new Map<number, Floorplan>();
  const plan = own.get(shape) ?? draft(scenery, shape);
  plans.set(scenery, own.set(shape, plan));
  return plan;
}

export const floorplanOf = ({ scenery, visible }: { scenery: ProblemScenery; visible: Size }): Floorplan =>
  floorplanFor(scenery, visible.width / visible.height);

function draft(scenery: ProblemScenery, shape: number): Floorplan {
  const { layout, things, start } = scenery;
  const all = (role: PictureThing["role"]): number[] =>
    things.flatMap((it, at) => (it.role === role ? [at] : []));
  const movers = all("mover");
  const plots = plotsOf(scenery, movers);
  // Where nothing can change, there are still the objects to show.
  const cards = all(all("card").length > 0 ? "card" : "value");
  const isIndoors = layout === "map" && all("place").every((place) => things[place]?.sprite === "room");
  // Rooms would rather be stacked, since they can then be widened.
  const aim = ((isIndoors ? 0.88 : 1) * shape) / (1 - 2 * HEADROOM);
  const sites = arrange(scenery, layout === "graph" ? cards : all("place"), plots, aim);
  if (isIndoors) widen([...sites.values()], aim);
  const main = layout === "bench" ? bench(scenery) : bounds([...sites.values()]);
  const rim =
    layout === "grid" || layout === "floors" ? 24 : things.some(({ region }) => region !== null) ? 16 : 0;
  const width = Math.max(LEAST_WIDTH, main.width + 2 * (MARGIN + rim));
  const inner = width - 2 * MARGIN;

  const strays = layout === "bench" ? 0 : start.pieces.filter(({ holder }) => holder === null).length;
  const looseHeight = 76 * Math.min(3, Math.ceil((strays * 60) / inner));
  const chips = layout === "graph" ? 0 : all("card").length;
  const trayHeight = CHIP.height * Math.min(CHIP.rows, Math.ceil(chips / Math.floor(inner / CHIP.width)));
  const body = main.height + 2 * rim + looseHeight + trayHeight + (chips > 0 ? 30 : 0);
  const top = HEADROOM * Math.max(body / (1 - 2 * HEADROOM), 520) + 8;
  const [dx, dy] = [(width - main.width) / 2 - main.x, top + rim - main.y];
  for (const site of sites.values()) Object.assign(site, { x: site.x + dx, y: site.y + dy });
  const below = top + main.height + 2 * rim + (layout === "map" ? 14 : 0);
  const loose =
    layout === "bench"
      ? { x: MARGIN, y: top, width: inner, height: main.height }
      : { x: MARGIN, y: below + 6, width: inner, height: Math.max(looseHeight - 6, 56) };
  const tray = { x: MARGIN, y: top + body - trayHeight, width: inner, height: trayHeight };
  return { scenery, width, height: body + 2 * top, sites, caption: plots.caption, loose, tray, movers };
}

/** Spreads the cells just so far that no two plots touch. Places stand on a row's foot, and cards hang from its top. */
function arrange(
  scenery: ProblemScenery,
  ids: number[],
  { of, gap }: Plots,
  shape: number,
): Map<number, Site> {
  const plots = new Map(ids.map((id) => [id, of(id)]));
  const mean = (side: keyof Size): number =>
    [...plots.values()].reduce((sum, plot) => sum + plot[side], 0) / plots.size + gap[side];
  const cells = atlas(scenery, ids, (shape * mean("height")) / mean("width") || 1);
  const all = [...plots].map(([id, plot]): Cell => ({ id, plot, ...(cells.get(id) ?? { x: 0, y: 0 }) }));
  const [left, row] = [leftsOf(scenery, all, gap.width), rowsOf(all, gap.height)];
  const top = ({ y, plot }: Cell): number =>
    scenery.layout === "graph" ? row(y).top : row(y).foot - plot.height;
  return new Map(all.map((it) => [it.id, { ...it.plot, x: left(it), y: top(it) }]));
}

/** Takes up the width that a stage of this shape would leave empty. */
function widen(sites: Site[], shape: number): void {
  const { width, height } = bounds(sites);
  const factor = clamp((Math.max(LEAST_WIDTH, shape * height) - 2 * MARGIN) / width, 1, 1.6);
  for (const site of sites) Object.assign(site, { x: site.x * factor, width: site.width * factor });
}

interface Cell extends Point {
  id: number;
  plot: Plot;
}

/** Where cells lie in whole columns, each column is as wide as its own plots need. */
function leftsOf({ start }: ProblemScenery, cells: Cell[], gap: number): (cell: Cell) => number {
  const columns = [...new Set(cells.map(({ x }) => x))].sort((one, other) => one - other);
  if (!columns.every((column, at) => column === at)) {
    const across = columnWidth(cells, gap);
    return ({ x, plot }) => x * across - plot.width / 2;
  }
  const widths = columns.map((at) => Math.max(...cells.map(({ x, plot }) => (x === at ? plot.width : 0))));
  let right = 0;
  const lefts = widths.map((width) => (right += width + gap) - width);
  // Roads meet a place at its left, so they run straight only if the places line up there.
  const share = start.paths.length > 0 ? 0 : 0.5;
  return ({ x, plot }) => (lefts[x] ?? 0) + share * ((widths[x] ?? 0) - plot.width);
}

function columnWidth(cells: Cell[], gap: number): number {
  let width = Math.min(...cells.map(({ plot }) => plot.width)) + gap;
  for (const one of cells) {
    for (const other of cells) {
      if (one === other || Math.abs(one.y - other.y) >= 1) continue;
      const need = (one.plot.width + other.plot.width) / 2 + gap;
      width = Math.max(width, need / Math.max(1, Math.abs(one.x - other.x)));
    }
  }
  return width;
}

/** Where cells lie in whole rows, each row is as high as its own plots need. */
function rowsOf(cells: Cell[], gap: number): (row: number) => { top: number; foot: number } {
  const highest = (some: Cell[]): number => Math.max(...some.map(({ plot }) => plot.height)) + gap;
  const [rows, usual] = [
    [...new Set(cells.map(({ y }) => y))].sort((one, other) => one - other),
    highest(cells),
  ];
  if (!rows.every((row, at) => row === at)) return (row) => ({ top: row * usual, foot: (row + 1) * usual });
  let foot = 0;
  const all = rows.map((row) => (foot += highest(cells.filter(({ y }) => y === row))));
  return (row) => ({ top: all[row - 1] ?? 0, foot: all[row] ?? 0 });
}

export function bounds(boxes: Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const [x, y] = [Math.min(...boxes.map((it) => it.x)), Math.min(...boxes.map((it) => it.y))];
  const right = Math.max(...boxes.map((it) => it.x + it.width));
  return { x, y, width: right - x, height: Math.max(...boxes.map((it) => it.y + it.height)) - y };
}

export const contains = (box: Box, { x, y }: Point, margin = 0): boolean =>
  x >= box.x - margin &&
  x <= box.x + box.width + margin &&
  y >= box.y - margin &&
  y <= box.y + box.height + margin;

/** Room for the tallest tower with the hand above it, and for twice as many towers side by side. */
function bench(scenery: ProblemScenery): Box {
  const blocks = scenery.things.filter(({ sprite }) => sprite === "block").length;
  const towers = [scenery.start, scenery.goal].flatMap((scene) => {
    const family = new Family(scenery, scene);
    return scene.pieces.map((piece) => family.size(piece).height);
  });
  const height = Math.max(
    clamp(blocks, 3, 8) * BODIES.block.height + 12,
    pegHeight(scenery.things),
    ...towers,
  );
  const bases = scenery.start.pieces.filter(
    ({ holder }) => scenery.things[holder ?? -1]?.sprite !== "block",
  ).length;
  const widest = Math.max(0, ...scenery.things.map(({ size }, at) => (size ? widthOfThing(scenery, at) : 0)));
  const slabs = scenery.things.filter(({ sprite }) => sprite === "slab").length;
  const row = Math.min(blocks, clamp(2 * bases, 10, 40)) * (BODIES.block.width + 12);
  const width = Math.max(row, slabs * (widest + 24)) / (1 - SIDEBOARD);
  return { x: 0, y: 0, width, height: height + BODIES.claw.height + 44 };
}
