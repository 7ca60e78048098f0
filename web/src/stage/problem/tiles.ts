// Places as the tiles of a grid. Each fact about a tile is a mark, whose shape and colour the notes explain.

import type { PictureScene } from "../../generated/PictureScene";
import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Point } from "../painter";
import { mix } from "../palette";
import { box, line, placed, shape } from "../shapes";
import { floorplanOf } from "./floorplan";
import { COLOURS, dye, letter } from "./ink";
import type { ProblemScene } from "./motion";
import { joined } from "./paths";
import { TILE } from "./plots";
import { about } from "./tags";

type Context = CanvasRenderingContext2D;

const MARKS = [
  "M0 -1a1 1 0 1 1 -0.01 0z",
  "M-0.9 -0.9h1.8v1.8h-1.8z",
  "M0 -1.1l1.1 1.1l-1.1 1.1l-1.1 -1.1z",
  "M0 -1l1.05 1.85h-2.1z",
  "M-0.35 -1h0.7v0.65h0.65v0.7h-0.65v0.65h-0.7v-0.65h-0.65v-0.7h0.65z",
];

/** The words that say something of one tile, at the start, in the goal or now. */
export function legend({ things, words, start, goal }: ProblemScenery, now: PictureScene): string[] {
  const tags = [...start.tags, ...goal.tags, ...now.tags].filter(
    ({ thing }) => things[thing ?? -1]?.role === "place",
  );
  return [...new Set(tags.filter(({ value }) => value === null).map(({ text }) => text))].filter((text) =>
    words.includes(text),
  );
}

export function paintMark(context: Context, index: number, at: Point, radius: number): void {
  placed(context, at, () => {
    context.scale(radius, radius);
    shape(context, dye(index + 2), MARKS[index % MARKS.length] ?? "");
  });
}

export function paintTiles(context: Context, stage: ProblemScene, scene: PictureScene): void {
  const [{ sites }, { things, start }, colours] = [floorplanOf(stage), stage.scenery, COLOURS[stage.theme]];
  const byCorner = new Map(
    [...sites].map(([place, { x, y }]) => [`${Math.round(x)} ${Math.round(y)}`, place]),
  );
  const [isJoined, shades] = [joined(scene.paths), [colours.floor, mix(colours.floor, colours.rim, 0.45)]];
  let [outline, walls] = ["", ""];
  for (const [place, { x, y }] of sites) {
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ] as const) {
      const other = byCorner.get(`${Math.round(x + dx * TILE)} ${Math.round(y + dy * TILE)}`);
      const side = (): string =>
        `M${x + (dx > 0 ? TILE : 0)} ${y + (dy > 0 ? TILE : 0)}${dx ? "v" : "h"}${TILE}`;
      if (other === undefined) outline += side();
      else if (start.paths.length > 0 && !isJoined(place, other) && !isJoined(other, place)) walls += side();
    }
  }
  line(context, colours.wall, 30, outline);
  for (const [place, { x, y }] of sites) {
    const [column, row] = things[place]?.cell ?? [0, 0];
    context.fillStyle = shades[(column + row) & 1] ?? colours.floor;
    context.fillRect(x, y, TILE + 0.5, TILE + 0.5);
  }
  line(context, colours.wall, 7, walls);
  paintMarks(context, stage, scene);
}

function paintMarks(context: Context, stage: ProblemScene, scene: PictureScene): void {
  const [{ sites }, { things, goal }, colours] = [floorplanOf(stage), stage.scenery, COLOURS[stage.theme]];
  const words = legend(stage.scenery, scene);
  for (const [place, { x, y }] of sites) {
    const own = about(scene.tags, place)
      .map(({ text }) => words.indexOf(text))
      .filter((index) => index >= 0);
    // A wash shows that a tile is marked even while something stands on it.
    if (own[0] !== undefined)
      box(context, mix(colours.floor, dye(own[0] + 2), 0.25), x + 2, y + 2, TILE - 4, TILE - 4, 8);
    own.forEach((index, at) => {
      const middle = { x: x + ((at + 1) * TILE) / (own.length + 1), y: y + TILE / 2 };
      paintMark(context, index, middle, 19 / (own.length + 0.4));
    });
    const style = { size: 9, colour: colours.faint, room: TILE - 8, weight: 500 };
    if (stage.scale > 1.5 && !stage.thumbnail)
      letter(context, things[place]?.name ?? "", { x: x + TILE / 2, y: y + 8 }, style);
  }
  // A bar of its colour shows where the goal wants a piece.
  for (const { thing, holder } of goal.pieces) {
    const site = sites.get(holder ?? -1);
    if (site) box(context, dye(thing), site.x + 14, site.y + TILE - 5, TILE - 28, 3, 2);
  }
}
