// What is marked on the ground: the tiles that are out of sight, and the sides that cover shelters.

import { rect } from "../art";
import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { pathOf } from "../path";
import { line, placed, shape } from "../shapes";
import { kitOf, teamOf } from "./kit";
import { type Context, type CoverScene, fieldSize, middleOf, TILE, walked } from "./layout";
import type { Pose } from "./pose";

const { night, navy, white } = palette;

/** In the order of the bits of `scenery.shelters`, each a quarter turn on from the last. */
export const SIDES = ["north", "east", "south", "west"] as const;

export const shelteredSides = ({ scenery }: CoverScene, tile: number): number[] =>
  [0, 1, 2, 3].filter((side) => ((scenery.shelters[tile] ?? 0) >> side) & 1);

/** A rectangle for each run of tiles in a row. */
function runs({ scenery: { columns, rows } }: CoverScene, isIn: (tile: number) => boolean): string {
  let notation = "";
  for (let row = 0; row < rows; row++) {
    for (let [column, start] = [0, 0]; column <= columns; column++) {
      if (column < columns && isIn(row * columns + column)) continue;
      if (column > start)
        notation += rect(start * TILE.width, row * TILE.height, (column - start) * TILE.width, TILE.height);
      start = column + 1;
    }
  }
  return notation;
}

/** Shades what none of these bodies sees. The shade fades from tile to tile as they walk. */
export function paintSight(context: Context, scene: CoverScene, seers: Pose[]): void {
  const sees = (words: number[], tile: number): boolean =>
    (((words[tile >> 5] ?? 0) >>> (tile & 31)) & 1) === 1;
  const [share, depth] = [walked(scene), scene.theme === "dark" ? 0.5 : 0.36];
  for (const [saw, seesNow, opacity] of [
    [false, false, 1],
    [true, false, share],
    [false, true, 1 - share],
  ] as const) {
    if (opacity === 0) continue;
    context.globalAlpha = depth * opacity;
    const isIn = (tile: number): boolean =>
      seers.some(({ view }) => sees(view.before.sees, tile)) === saw &&
      seers.some(({ view }) => sees(view.sees, tile)) === seesNow;
    shape(context, mix(night, navy, scene.theme === "dark" ? 0 : 0.6), runs(scene, isIn));
  }
  context.globalAlpha = 1;
}

/** Half a ring about a tile, on each of these sides. */
function paintArcs(context: Context, at: Point, sides: number[], colour: string, size: number): void {
  for (const side of sides) {
    placed(context, at, () => {
      context.scale(size, (size * TILE.height) / TILE.width);
      context.rotate((side * Math.PI) / 2);
      const arc = "M-27 0a27 27 0 0 1 54 0";
      shape(context, `${white}60`, `${arc}z`);
      line(context, white, 6.5, arc);
      line(context, colour, 3.5, arc);
    });
  }
}

export function paintShelter(context: Context, scene: CoverScene, { body, view, footing, size }: Pose): void {
  const share = view.path.length > 1 ? walked(scene) : 0;
  context.globalAlpha = Math.max(0, 1 - 5 * Math.min(share, 1 - share));
  const [at, sides] = [middleOf(scene.scenery, footing.tile), shelteredSides(scene, footing.tile)];
  paintArcs(context, at, sides, kitOf(teamOf(body)).deep, size);
  if (footing.stance === "full-cover") paintArcs(context, at, sides, kitOf(teamOf(body)).deep, size * 0.74);
  context.globalAlpha = 1;
}

/** Stripes all the ground from which a shot at this tile meets cover: far enough away, on a sheltered side. */
export function paintShelteredGround(context: Context, scene: CoverScene, tile: number): void {
  const [{ x, y }, { width, height }] = [middleOf(scene.scenery, tile), fieldSize(scene.scenery)];
  const least = scene.scenery.cover_distance - 0.5;
  const [across, down] = [least * TILE.width, least * TILE.height];
  const halves = [
    rect(0, 0, width, Math.max(0, y - down)),
    rect(x + across, 0, Math.max(0, width - x - across), height),
    rect(0, y + down, width, Math.max(0, height - y - down)),
    rect(0, 0, Math.max(0, x - across), height),
  ];
  const ground = shelteredSides(scene, tile).map((side) => halves[side]);
  if (ground.length === 0) return;
  let stripes = "";
  for (let left = -height; left < width; left += 14 / scene.scale)
    stripes += `M${left} ${height}l${height} ${-height}`;
  context.save();
  context.clip(pathOf(ground.join("")));
  line(context, `${white}${scene.theme === "dark" ? 40 : 80}`, 3 / scene.scale, stripes);
  context.restore();
}
