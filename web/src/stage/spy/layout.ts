// Where everything is, in stage units and within a tick.

import type { SpyFrame } from "../../generated/SpyFrame";
import type { SpyScenery } from "../../generated/SpyScenery";
import type { Box, Point, Scene } from "../painter";
import { clamp, shifted } from "../shapes";

export type SpyScene = Scene<SpyScenery, SpyFrame>;

/** White, then black. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export const rival = (side: Side): Side => (side === 0 ? 1 : 0);

export const ORIGIN: Point = { x: 0, y: 0 };

/** A room's size, and places measured from its top left corner. */
export const ROOM = { width: 184, height: 132, wall: 4, floor: 122, ladder: 29, middle: 80, table: 144 };
/** Each spy has its own place in a room, so that they never hide each other. */
const STANDS = [60, 99] as const;
export const STREET_HEIGHT = 46;
const MARGIN = 26;
/** Of the stage's height, kept free for the score cards. */
const CARD_SHARE = 0.15;

export const roofHeight = (scenery: SpyScenery): number => 34 + 9 * scenery.columns;

/** Without the roof. */
export function houseBox(scenery: SpyScenery): Box {
  const [width, height] = [scenery.columns * ROOM.width, scenery.rows * ROOM.height];
  return { x: MARGIN, y: roofHeight(scenery) + 14, width, height };
}

export function groundLevel(scenery: SpyScenery): number {
  const house = houseBox(scenery);
  return house.y + house.height;
}

export function stageSize(scenery: SpyScenery): { width: number; height: number } {
  const height = (groundLevel(scenery) + STREET_HEIGHT) / (1 - CARD_SHARE);
  return { width: houseBox(scenery).width + 2 * MARGIN, height };
}

export function inCell(scenery: SpyScenery, column: number, row: number): Point {
  const house = houseBox(scenery);
  return { x: house.x + column * ROOM.width, y: house.y + row * ROOM.height };
}

export function inRoom(scenery: SpyScenery, room: number, x = 0, y = 0): Point {
  const { column = 0, row = 0 } = scenery.rooms[room] ?? {};
  return shifted(inCell(scenery, column, row), x, y);
}

/** -1 where the cell is walled up, or outside the house. */
export const roomIn = (scenery: SpyScenery, column: number, row: number): number =>
  scenery.rooms.findIndex((room) => room.column === column && room.row === row);

export function roomAt(scenery: SpyScenery, { x, y }: Point): number {
  const house = houseBox(scenery);
  return roomIn(scenery, Math.floor((x - house.x) / ROOM.width), Math.floor((y - house.y) / ROOM.height));
}

/** Whether the cell with this top left corner, or anything that juts out of it, can be seen. */
export const inSight = ({ visible }: SpyScene, { x, y }: Point): boolean =>
  x + ROOM.width + MARGIN > visible.x &&
  x - MARGIN < visible.x + visible.width &&
  y + ROOM.height + MARGIN > visible.y &&
  y - MARGIN < visible.y + visible.height;

export const stand = (scenery: SpyScenery, room: number, side: Side): Point =>
  inRoom(scenery, room, STANDS[side], ROOM.floor);

/** The ends of the ladder between two rooms, in the order of climbing. None if there is no ladder. */
export function ladderBetween(scenery: SpyScenery, from: number, to: number): Point[] {
  const [start, end] = [from, to].map((room) => inRoom(scenery, room, ROOM.ladder, ROOM.floor));
  return start && end && start.x === end.x && Math.abs(start.y - end.y) === ROOM.height ? [start, end] : [];
}

/** How much spies and things grow, so that they can be made out in a house seen from afar. */
export const emphasis = (scene: SpyScene): number => clamp(0.6 / scene.scale, 1, 1.4);

/** The point in a tick at which a deed takes effect. */
export const IMPACT = 0.4;

/** How far the tick has gone. After a jump it is over. */
export const progress = (scene: SpyScene): number => (scene.previous === scene.frame ? 1 : scene.blend);

/** From 0 to 1 as the tick goes from `start` to `end`. */
export const during = (scene: SpyScene, start: number, end: number): number =>
  clamp((progress(scene) - start) / (end - start), 0, 1);

/** The frame whose things and scores are on show. */
export const shownFrame = (scene: SpyScene): SpyFrame =>
  progress(scene) < IMPACT ? scene.previous : scene.frame;
