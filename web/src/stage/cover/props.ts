// What stands on the field. A crate shelters on all sides, a row of bales on its long sides, and a wall hides.

import { type Art, draw, rect, tinted } from "../art";
import { Layer } from "../layer";
import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { scatter, shifted } from "../shapes";
import { dusk } from "./field";
import { kitOf, SPLAT } from "./kit";
import { cellOf, type Context, type CoverScene, isInView, kindIn, middleOf, TILE, tileIn } from "./layout";

const { night, slate, stone, mist, wood, tan, bark, yellow, orange, cream } = palette;

/** Drawn in the night's colour, and so left as it is when tinted. */
const SHADE = `${night}30`;
const [HAY, HAY_SIDE, TWINE] = [mix(yellow, cream, 0.3), mix(yellow, wood, 0.4), mix(orange, bark, 0.6)];

const CRATE: Art = [
  [bark, rect(-17, -25, 34, 40), 3],
  [wood, rect(-17, -2, 34, 17)],
  [tan, rect(-17, -25, 34, 23)],
  [wood, "M-13 -21.5h26v16h-26zl26 16m0 -16l-26 16", 2],
  [bark, "M-17 -2h34M-12 -2v17M12 -2v17M-12 6.5h24", 1.2],
];
const ACROSS: Art = [
  [TWINE, rect(-22.5, -15, 45, 24), 3],
  [HAY_SIDE, rect(-22.5, -4, 45, 13)],
  [HAY, rect(-22.5, -15, 45, 11)],
  [HAY, "M-20 0h6M-5 4h9M-7 0h5M14 5h6M14 0h4", 1],
  [HAY_SIDE, "M-19 -11h5M-4 -8h8M-6 -12h6M14 -9h5", 1],
  [TWINE, "M-10 -15v24M10 -15v24", 1.6],
];
const DOWN: Art = [
  [TWINE, rect(-8, -31, 16, 49), 3],
  [HAY_SIDE, rect(-8, 6, 16, 12)],
  [HAY, rect(-8, -31, 16, 37)],
  [HAY, "M-5 10h5M0 14h5", 1],
  [HAY_SIDE, "M-3 -28v4M3 -17v7M-3 -15v6M2 -1v4", 1],
  [TWINE, "M-8 -21h16M-8 -5h16", 1.6],
];
const LOW = {
  crate: [CRATE, rect(-15, -14, 39, 33)],
  horizontal: [ACROSS, rect(-21, -4, 48, 18)],
  vertical: [DOWN, rect(-6, -20, 21, 42)],
} as const;

const WALL_HEIGHT = 24;
const [LEFT, TOP, BROW] = [-TILE.width / 2, -TILE.height / 2 - WALL_HEIGHT, TILE.height / 2 - WALL_HEIGHT];

/** Walls that touch are one: only the open sides have a rim, and only the front has bricks. */
function wall(isOpen: (right: number, down: number) => boolean, key: number): Art {
  const rims = [
    isOpen(0, -1) && `M${LEFT} ${TOP}h48`,
    isOpen(-1, 0) && `M${LEFT} ${TOP}v${isOpen(0, 1) ? 64 : 40}`,
    isOpen(1, 0) && `M${-LEFT} ${TOP}v${isOpen(0, 1) ? 64 : 40}`,
    isOpen(0, 1) && `M${LEFT} ${BROW}h48m0 ${WALL_HEIGHT}h-48`,
    // Beside the front of a neighbour, in an inner corner.
    !isOpen(-1, 0) && isOpen(-1, 1) && !isOpen(0, 1) && `M${LEFT} ${BROW}v${WALL_HEIGHT}`,
  ];
  const front: Art = [
    [mix(slate, stone, 0.3), rect(LEFT, BROW, 48, WALL_HEIGHT)],
    [slate, `M${LEFT} ${BROW + 8}h48m0 8h-48M-12 ${BROW}v8m24 -8v8m-12 0v8m-12 0v8m24 -8v8`, 1.2],
  ];
  const [left, top] = [LEFT + 6 + 22 * scatter(key), TOP + 8 + 18 * scatter(~key)];
  return [
    // A little over size, so that no seams show.
    [mix(stone, mist, 0.55), rect(LEFT, TOP, isOpen(1, 0) ? 48 : 51, isOpen(0, 1) ? 40 : 43)],
    [mix(stone, mist, 0.15), `M${Math.round(left)} ${Math.round(top)}h7m-1 7h8`, 4],
    ...(isOpen(0, 1) ? front : []),
    [mix(slate, night, 0.3), rims.filter(Boolean).join(""), 2],
  ];
}

function paintProp(context: Context, scene: CoverScene, tile: number): void {
  const { scenery } = scene;
  const [kind = "floor", { x, y }, at] = [
    scenery.tiles[tile],
    cellOf(scenery, tile),
    middleOf(scenery, tile),
  ];
  if (kind === "floor") return;
  const isOpen = (right: number, down: number): boolean => kindIn(scenery, x + right, y + down) !== "wall";
  const art = kind === "wall" ? wall(isOpen, tile % 7) : LOW[kind][0];
  draw(context, tinted(art, night, dusk(scene) * (kind === "wall" ? 1 : 0.45)), at);
  // The paint of earlier matches.
  if (scatter(tile + 3) < 0.3 && (kind === "crate" || (kind === "wall" && isOpen(0, 1)))) {
    const paint = mix(kitOf(tile % 2).paint, night, dusk(scene) / 2);
    draw(context, [[paint, SPLAT]], shifted(at, 16 * scatter(tile) - 8, 7), { size: 0.6, turn: tile });
  }
}

const standing = new Layer();

export function paintProps(context: Context, scene: CoverScene): void {
  const { scenery } = scene;
  standing.show(context, [scenery, scene.theme], (brush) => {
    const shown = [...scenery.tiles.keys()].filter((tile) => isInView(scene, middleOf(scenery, tile), 50));
    for (const tile of shown) {
      const kind = scenery.tiles[tile] ?? "floor";
      const shade = kind === "wall" ? rect(-17, -15, 48, 40) : kind === "floor" ? "" : LOW[kind][1];
      if (shade) draw(brush, [[SHADE, shade]], middleOf(scenery, tile));
    }
    for (const tile of shown) paintProp(brush, scene, tile);
  });
}

/** Draws again what stands just in front of a body, where it hides the body's legs. */
export function paintPropsBefore(context: Context, scene: CoverScene, feet: Point): void {
  const row = Math.floor(feet.y / TILE.height) + 1;
  context.save();
  context.beginPath();
  context.rect(feet.x - 60, row * TILE.height - WALL_HEIGHT - 2, 120, WALL_HEIGHT + 12);
  context.clip();
  // A body that ducks behind a wall must still show.
  context.globalAlpha = 0.7;
  for (let column = Math.floor((feet.x - 64) / TILE.width); column * TILE.width < feet.x + 64; column++) {
    const tile = tileIn(scene.scenery, column, row);
    if (tile >= 0) paintProp(context, scene, tile);
  }
  context.restore();
}
