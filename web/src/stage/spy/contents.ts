// What lies in the rooms: things on the furniture, and traps on the floor.

import type { SpyThing } from "../../generated/SpyThing";
import { type Context, draw, write } from "../art";
import type { Point } from "../painter";
import { palette } from "../palette";
import { oval, shifted } from "../shapes";

import { THINGS, TRAPS } from "./icons";
import { emphasis, inRoom, inSight, ROOM, shownFrame, type SpyScene } from "./layout";

const TABLE_TOP = ROOM.floor - 33;

export const tableSpot = (scene: SpyScene, room: number): Point =>
  inRoom(scene.scenery, room, ROOM.table, TABLE_TOP - 16);

export const trapSpot = (scene: SpyScene, room: number): Point =>
  inRoom(scene.scenery, room, ROOM.table, ROOM.floor - 14);

/** Each kind once, in order of arrival, with its number. */
export const tally = <Kind>(list: readonly Kind[]): [Kind, number][] =>
  [...new Set(list)].map((kind) => [kind, list.filter((other) => other === kind).length]);

export function paintCount(context: Context, count: number, at: Point): void {
  if (count > 1) write(context, `×${count}`, at, { size: 12, ink: palette.ink, halo: palette.white });
}

/** Where each kind lies on a room's furniture. */
export function thingSpots(
  scene: SpyScene,
  room: number,
  things: SpyThing[],
): { thing: SpyThing; count: number; at: Point; size: number }[] {
  const kinds = tally(things);
  const columns = kinds.length > 4 ? 3 : Math.min(2, kinds.length);
  const size = kinds.length > 4 ? 0.66 : kinds.length > 2 ? 0.82 : (1.32 - 0.25 * columns) * emphasis(scene);
  const gap = 38 * size;
  const middle = Math.min(ROOM.table, ROOM.width - 6 - (columns * gap) / 2);
  return kinds.map(([thing, count], index) => {
    const x = middle + ((index % columns) - (columns - 1) / 2) * gap;
    const at = inRoom(scene.scenery, room, x, TABLE_TOP - (Math.floor(index / columns) + 0.48) * gap);
    return { thing, count, at, size };
  });
}

/** Items glow, which sets them apart from tools. */
function paintThings(context: Context, scene: SpyScene, room: number, things: SpyThing[]): void {
  thingSpots(scene, room, things).forEach(({ thing, count, at, size }) => {
    const isItem = scene.scenery.items.includes(thing);
    if (isItem) {
      oval(context, palette.yellow, at.x, at.y, (19.5 + Math.sin(scene.time * 2 + room)) * size);
      oval(context, palette.white, at.x, at.y, 16.5 * size);
    }
    draw(context, THINGS[thing], at, { size: size * (isItem ? 0.88 : 1.05), inked: true });
    paintCount(context, count, shifted(at, 11 * size, 12 * size));
  });
}

function paintHazardTape(context: Context, corner: Point, size: number): void {
  context.save();
  context.beginPath();
  context.rect(corner.x + 3, corner.y + 1.5, ROOM.width - 6, ROOM.floor + 1.5);
  context.lineWidth = 5.5 * size;
  context.lineCap = "butt";
  context.strokeStyle = palette.yellow;
  context.stroke();
  context.setLineDash([9 * size, 9 * size]);
  context.strokeStyle = palette.red;
  context.stroke();
  context.restore();
}

export function paintContents(context: Context, scene: SpyScene): void {
  shownFrame(scene).contents.forEach(({ things, trap }, room) => {
    if (!inSight(scene, inRoom(scene.scenery, room))) return;
    if (trap) paintHazardTape(context, inRoom(scene.scenery, room), emphasis(scene));
    paintThings(context, scene, room, things);
    if (!trap) return;
    const [at, size] = [trapSpot(scene, room), emphasis(scene)];
    oval(context, palette.red, at.x, at.y, 19 * size);
    oval(context, palette.cream, at.x, at.y, 16 * size);
    draw(context, TRAPS[trap], at, { size: size * 0.9, turn: Math.sin(scene.time * 5) * 0.1, inked: true });
  });
}
