// The cut-away house, without anything that moves.

import type { SpyRoom } from "../../generated/SpyRoom";
import { type Art, type Context, draw, rect, tinted, write } from "../art";
import { mix, palette } from "../palette";
import { disc } from "../path";
import { box, line, placed, scatter, shape } from "../shapes";
import { furnishing } from "./furniture";
import {
  emphasis,
  houseBox,
  inCell,
  inRoom,
  inSight,
  ORIGIN,
  ROOM,
  roofHeight,
  roomIn,
  type SpyScene,
} from "./layout";
import { dusk } from "./street";

const { width, height, wall, floor } = ROOM;
const DOOR_HEIGHT = 72;
/** In CSS pixels. Smaller names are left out, and shown on pointing. */
const SMALLEST_NAME = 7.5;

export const EXIT: Art = [
  [palette.white, rect(-25, -76, 50, 76)],
  [palette.pine, rect(-21, -72, 42, 72) + rect(-25, -95, 50, 18)],
  [palette.leaf, rect(-15, -66, 30, 26) + rect(-15, -30, 30, 24)],
  [palette.yellow, disc(15, -35, 3)],
];
const OPEN_DOOR: Art = [
  [palette.cream, rect(-wall, -DOOR_HEIGHT, 2 * wall, DOOR_HEIGHT)],
  [palette.wood, `M3 ${-DOOR_HEIGHT}l12 -4v80l-12 -4z`],
  [palette.yellow, disc(11, -34, 1.8)],
];
const LAMP: Art = [
  [palette.white, disc(0, 14, 4)],
  [palette.yellow, "M-1 0h2v5q9 1 10 9h-22q1 -8 10 -9z"],
];
const RUNGS = Array.from({ length: 11 }, (_, rung) => `M-8 ${-10 - rung * 13}h16`).join("");
const LADDER: Art = [
  [palette.bark, rect(-14, -height, 28, height - floor + wall)],
  [palette.tan, `M-8 -1v-146M8 -1v-146${RUNGS}`, 3],
];

const MORTAR = mix(palette.red, palette.bark, 0.75);
const BRICKS = Array.from({ length: 50 }, (_, at) => {
  const course = Math.floor(at / 5);
  return rect(9 + (at % 5) * 30.5 + (course % 2) * 15, 8 + course * 12.3, 28, 10);
});
const BRICKWORK: Art = [
  [MORTAR, rect(wall, wall, width - 2 * wall, height - wall)],
  [mix(MORTAR, palette.tan, 0.08), BRICKS.join("")],
  [mix(MORTAR, palette.tan, 0.2), BRICKS.filter((_, at) => scatter(at) < 0.3).join("")],
];

const timber = (scene: SpyScene): string => mix(palette.bark, palette.night, 0.25 + dusk(scene) * 0.7);

function paintRoof(context: Context, scene: SpyScene): void {
  const [house, rise] = [houseBox(scene.scenery), roofHeight(scene.scenery)];
  const shade = (colour: string): string => mix(colour, palette.night, dusk(scene));
  const [left, run, span] = [house.x - 20, rise * 1.7, house.width + 40];
  const chimney = house.x + house.width * 0.68;
  box(context, shade(palette.wood), chimney, house.y - rise - 8, 30, rise);
  box(context, shade(palette.bark), chimney - 4, house.y - rise - 11, 38, 8, 2);
  const [eaves, slope] = [house.y - 4, rise - 12];
  shape(context, shade(palette.red), `M${left} ${eaves}l${run} ${-slope}h${span - 2 * run}l${run} ${slope}z`);
  let tiles = "";
  for (let up = 16; up < slope; up += 14) {
    const inset = (run * up) / slope + 6;
    for (let x = left + inset; x < left + span - inset - 20; x += 20)
      tiles += `M${x} ${eaves - up}q10 11 20 0`;
  }
  if (scene.visible.y < eaves) line(context, shade(mix(palette.red, palette.bark, 0.45)), 1.6, tiles);
  box(context, timber(scene), house.x - 6, eaves, house.width + 12, house.height + 4);
  box(context, shade(palette.cream), left - 2, eaves - 3, span + 4, 7, 3);
}

/** A cell without a room keeps its front wall. */
function paintBrickwork(context: Context, scene: SpyScene): void {
  draw(context, tinted(BRICKWORK, palette.night, dusk(scene)), ORIGIN);
}

function paintRoom(context: Context, scene: SpyScene, room: SpyRoom, isExit: boolean): void {
  const { paper, piece, hanging } = furnishing(room.name);
  const night = dusk(scene);
  const colour = night
    ? mix(mix(paper, palette.sand, 0.55), palette.navy, 0.13)
    : mix(paper, palette.cream, 0.68);
  // From afar the furniture fades, so that what matters stands out.
  const fade = emphasis(scene) - 1;
  box(context, colour, wall, wall, width - 2 * wall, floor - wall);
  const stripe = mix(colour, palette.white, 0.14);
  for (let x = 14; x < width - 12; x += 21) box(context, stripe, x, wall, 9, floor - wall);
  box(context, mix(colour, paper, 0.4), wall, floor - 24, width - 2 * wall, 24);
  if (night) {
    shape(context, `${palette.cream}60`, `M52 18h18l90 ${floor - 18}h-156v-40z`);
    draw(context, LAMP, { x: 61, y: wall });
  }
  box(context, mix(palette.tan, palette.night, night * 0.5), 0, floor, width, 5);
  draw(context, tinted(piece, colour, 0.2 + fade), { x: ROOM.table, y: floor });
  if (isExit) {
    draw(context, EXIT, { x: ROOM.middle, y: floor });
    write(context, "EXIT", { x: ROOM.middle, y: floor - 85 }, { size: 15, ink: palette.white });
  } else {
    draw(context, tinted(hanging, colour, 0.45 + fade * 0.7), { x: ROOM.middle, y: 58 });
  }
}

function paintLinks(context: Context, { scenery }: SpyScene, { column, row }: SpyRoom): void {
  if (roomIn(scenery, column - 1, row) >= 0) draw(context, OPEN_DOOR, { x: 0, y: floor });
  if (roomIn(scenery, column, row - 1) >= 0) draw(context, LADDER, { x: ROOM.ladder, y: floor });
}

export function paintHouse(context: Context, scene: SpyScene): void {
  const { scenery, scale } = scene;
  paintRoof(context, scene);
  for (let cell = 0; cell < scenery.columns * scenery.rows; cell++) {
    const [column, row] = [cell % scenery.columns, Math.floor(cell / scenery.columns)];
    const index = roomIn(scenery, column, row);
    const room = scenery.rooms[index];
    const corner = inCell(scenery, column, row);
    if (!inSight(scene, corner)) continue;
    placed(context, corner, () => {
      if (room) {
        paintRoom(context, scene, room, index === scenery.exit);
        paintLinks(context, scene, room);
      } else {
        paintBrickwork(context, scene);
      }
    });
  }
  const size = Math.min(28, Math.max(16, 11.5 / scale));
  if (scene.thumbnail || size * scale < SMALLEST_NAME) return;
  scenery.rooms.forEach(({ name }, index) => {
    if (!inSight(scene, inRoom(scenery, index))) return;
    const at = inRoom(scenery, index, width - 11, 6 + size / 2);
    write(context, name, at, { size, ink: palette.ink, align: "right", width: width - 46 });
  });
}
