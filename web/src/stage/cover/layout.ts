// Where everything is, in stage units and within a turn.

import type { CoverFrame } from "../../generated/CoverFrame";
import type { CoverScenery } from "../../generated/CoverScenery";
import type { CoverTile } from "../../generated/CoverTile";
import type { Size } from "../camera";
import type { Point, Scene } from "../painter";
import { clamp, easeInOut, placed } from "../shapes";

export type Context = CanvasRenderingContext2D;
export type CoverScene = Scene<CoverScenery, CoverFrame>;

export const ORIGIN: Point = { x: 0, y: 0 };
/** The field is seen at a slant. */
export const TILE = { width: 48, height: 40 };
const VERGE = 30;
/** Of the stage's height: room for the score above the field, and for the teams' cards below it. */
const [ABOVE, BELOW] = [0.125, 0.125];
/** And the width of both, where they stand beside it. */
const BESIDE = 0.46;

export const fieldSize = ({ columns, rows }: CoverScenery): Size => ({
  width: columns * TILE.width,
  height: rows * TILE.height,
});

/** The stage's size, and the field's corner on it. All else here is measured from that corner. */
interface Arrangement extends Size {
  corner: Point;
  /** Whether the score and the cards stand left of the field, which can then be as high as the stage. */
  isWide: boolean;
}

export function arrange(scenery: CoverScenery, aspect: number): Arrangement {
  const field = fieldSize(scenery);
  const [width, low] = [field.width + 2 * VERGE, field.height + 3 * VERGE];
  const [column, tall] = [BESIDE * low, field.height / (1 - ABOVE - BELOW)];
  return aspect * low > 0.97 * (width + column)
    ? { width: width + column, height: low, corner: { x: column + VERGE, y: 2 * VERGE }, isWide: true }
    : { width, height: tall, corner: { x: VERGE, y: tall * ABOVE }, isWide: false };
}

export const arrangementOf = ({ scenery, visible }: CoverScene): Arrangement =>
  arrange(scenery, visible.width / visible.height);

export const cellOf = ({ columns }: CoverScenery, tile: number): Point => ({
  x: tile % columns,
  y: Math.floor(tile / columns),
});

export function middleOf(scenery: CoverScenery, tile: number): Point {
  const { x, y } = cellOf(scenery, tile);
  return { x: (x + 0.5) * TILE.width, y: (y + 0.5) * TILE.height };
}

/** -1 off the field. */
export const tileIn = ({ columns, rows }: CoverScenery, column: number, row: number): number =>
  column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;

export const tileAt = (scenery: CoverScenery, { x, y }: Point): number =>
  tileIn(scenery, Math.floor(x / TILE.width), Math.floor(y / TILE.height));

export const kindIn = (scenery: CoverScenery, column: number, row: number): CoverTile | undefined =>
  scenery.tiles[tileIn(scenery, column, row)];

export const isInView = ({ visible }: CoverScene, { x, y }: Point, margin: number): boolean =>
  Math.abs(x - visible.x - visible.width / 2) < visible.width / 2 + margin &&
  Math.abs(y - visible.y - visible.height / 2) < visible.height / 2 + margin;

/** How much bodies grow, so that they can be made out on a field seen from afar. */
export const emphasis = ({ scale, thumbnail }: CoverScene): number =>
  clamp(0.76 / scale, thumbnail ? 1.35 : 1, thumbnail ? 2.8 : 1.9);

/** The stage units to a pixel of lettering, which grows and shrinks a little with the canvas. */
export const typeUnit = ({ scale, visible }: CoverScene): number =>
  clamp(Math.min(visible.width / 540, visible.height / 480) * scale, 0.85, 1.5) / scale;

/** Draws about a point of the stage, in pixels of lettering. */
export function lettered(context: Context, scene: CoverScene, at: Point, draw: () => void): void {
  placed(context, at, () => {
    context.scale(typeUnit(scene), typeUnit(scene));
    draw();
  });
}

/** The view's size, in pixels of lettering. */
export const screenOf = (scene: CoverScene): Size => ({
  width: scene.visible.width / typeUnit(scene),
  height: scene.visible.height / typeUnit(scene),
});

/** Ticks since the turn began. The first shows its fire and the second its moves, so at 2 it is over. */
export const progress = ({ frame, blend }: CoverScene): number =>
  frame.turn === 0 ? 2 : frame.ticks_since_turn + blend;

export const isOver = (scene: CoverScene): boolean => scene.frame.outcome !== null && progress(scene) > 2;

/** When the paint lands. */
export const IMPACT = 0.65;

/** From 0 to 1, evenly, as the turn goes from `start` to `end`. */
export const during = (scene: CoverScene, start: number, end: number): number =>
  clamp((progress(scene) - start) / (end - start), 0, 1);

export const eased = (scene: CoverScene, start: number, end: number): number =>
  easeInOut(during(scene, start, end));

/** How far the moves have gone. While nobody is in anybody's sight, they take the whole turn. */
export function walked(scene: CoverScene): number {
  const isCalm = scene.frame.bodies.every(({ before }) => before.aims.length === 0);
  const share = during(scene, isCalm ? 0 : 1, 2);
  return (share + easeInOut(share)) / 2;
}
