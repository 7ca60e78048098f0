// The boxes that never move: one for each place or card, and a strip for what is nowhere.

import type { PictureScene } from "../../generated/PictureScene";
import type { PictureThing } from "../../generated/PictureThing";
import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Box } from "../painter";
import { clamp } from "../shapes";
import { atlas } from "./atlas";
import { Family } from "./family";
import { BODIES } from "./sprites/bodies";
import { said } from "./tags";

export const TILE = 64;
/** The height of a place's name plate, of a line on a card, and of a name under a piece. */
export const [PLATE, LINE, CAPTION] = [26, 17, 15];
export const SHAFT = 92;
const MARGIN = 36;
/** Kept free for the action above and the goal below. */
const HEADROOM = 64;

export interface Floorplan {
  width: number;
  height: number;
  sites: Map<number, Box>;
  /** The height of the part of a place where movers stand. */
  street: number;
  /** The floor of a bench, and elsewhere a strip under the places. */
  loose: Box;
  movers: number[];
}

const plans = new WeakMap<ProblemScenery, Floorplan>();

export function floorplanOf(scenery: ProblemScenery): Floorplan {
  const plan = plans.get(scenery) ?? draft(scenery);
  plans.set(scenery, plan);
  return plan;
}

function draft(scenery: ProblemScenery): Floorplan {
  const { layout, things } = scenery;
  const all = (role: PictureThing["role"]): number[] =>
    things.flatMap((it, at) => (it.role === role ? [at] : []));
  const movers = all("mover");
  if (layout === "bench") return bench(scenery);
  const ids = all(layout === "graph" ? "card" : "place");
  const { width, height, street, gap } = cellOf(scenery, movers);
  const [across, down] = [width + gap, height + gap * 0.8];
  const cells = [...atlas(scenery, ids, across / down)];
  const right = Math.max(0, ...cells.map(([, { x }]) => x)) * across + width;
  const bottom = Math.max(0, ...cells.map(([, { y }]) => y)) * down + height;
  // A tiny problem is not blown up to fill the stage.
  const whole = Math.max(480, right + 2 * (layout === "grid" ? TILE : MARGIN));
  const [left, top] = [(whole - right) / 2, Math.max(HEADROOM, whole / 10, bottom / 8)];
  const sites = cells.map(
    ([id, { x, y }]) => [id, { x: left + x * across, y: top + y * down, width, height }] as const,
  );
  const count = layout === "graph" ? 0 : scenery.start.pieces.filter(({ holder }) => holder === null).length;
  const depth = count === 0 ? 0 : 64 * Math.min(4, Math.ceil((count * 70) / whole));
  const y = top + bottom + (layout === "grid" ? TILE / 2 : 12);
  const loose = { x: MARGIN, y, width: whole - 2 * MARGIN, height: Math.max(depth, 56) };
  return { width: whole, height: y + depth + top, sites: new Map(sites), street, loose, movers };
}

interface Cell {
  width: number;
  height: number;
  street: number;
  gap: number;
}

/** Large enough for the fullest place at the start or in the goal. More than that are drawn smaller. */
function cellOf(scenery: ProblemScenery, movers: number[]): Cell {
  const { layout, things, start, goal } = scenery;
  if (layout === "grid") return { width: TILE, height: TILE, street: 0, gap: 0 };
  if (layout === "graph") return card(scenery);
  const crowds = [start, goal].flatMap((scene) => {
    const family = new Family(scenery, scene);
    return things.flatMap(({ role }, place) => {
      const held = family.held(place).filter(({ thing }) => things[thing]?.role !== "mover");
      return role === "place" ? [held.map((piece) => family.size(piece))] : [];
    });
  });
  const most = Math.max(0, ...crowds.map((crowd) => crowd.length));
  const widest = Math.max(0, ...crowds.flat().map(({ width }) => width));
  const tallest = Math.max(0, ...crowds.flat().map(({ height }) => height));
  if (layout === "floors") {
    return { width: 90 + movers.length * SHAFT + clamp(most + 1, 3, 8) * 52, height: 78, street: 0, gap: 0 };
  }
  const bodies = movers.map((mover) => BODIES[things[mover]?.sprite ?? "person"]);
  const street = Math.max(0, ...bodies.map(({ height }) => height)) + CAPTION + 10;
  const lane = Math.max(0, ...bodies.map(({ width }) => width + 8)) * Math.min(1.6, movers.length);
  const columns = Math.min(most, most > 12 ? 6 : 4);
  const yard = most === 0 ? 0 : Math.min(3, Math.ceil(most / columns)) * (tallest + CAPTION) + 8;
  const hasWays = start.paths.length > 0;
  return {
    width: Math.max(110, lane, columns * widest) + 20,
    height: PLATE + yard + street,
    street,
    gap: hasWays ? 56 : 28,
  };
}

function card({ things, start, goal }: ProblemScenery): Cell {
  const counts = (scene: PictureScene): number[] =>
    things.map((_, thing) => scene.tags.filter((tag) => tag.thing === thing).length);
  const lines = clamp(Math.max(0, ...counts(start)) + 1, 2, 7);
  const letters = Math.max(0, ...[...start.tags, ...goal.tags].map((tag) => said(tag).length));
  const gap = start.paths.length + goal.paths.length > 0 ? 70 : 16;
  return { width: clamp(letters * 7 + 30, 120, 210), height: PLATE + lines * LINE + 10, street: 0, gap };
}

function bench(scenery: ProblemScenery): Floorplan {
  const blocks = scenery.things.filter(({ sprite }) => sprite === "block").length;
  const { width: side, height: course } = BODIES.block;
  const tallest = [scenery.start, scenery.goal].flatMap((scene) => {
    const family = new Family(scenery, scene);
    return scene.pieces.map((piece) => family.size(piece).height);
  });
  const width = Math.max(360, Math.min(blocks, 24) * (side + 14));
  const height = Math.max(4 * course, Math.min(blocks, 8) * course, ...tallest) + 24;
  const loose = { x: MARGIN, y: HEADROOM + 96, width, height };
  return {
    width: width + 2 * MARGIN,
    height: loose.y + height + HEADROOM,
    sites: new Map(),
    street: 0,
    loose,
    movers: [],
  };
}
