// The way of an arrow between two cards. One that passed under a third would seem to start there, so it bends.

import type { Box, Point } from "../painter";
import { between } from "../shapes";
import { contains } from "./floorplan";

/** A quadratic curve. Its `middle` is where a label can go. */
export interface Course {
  start: Point;
  bend: Point;
  end: Point;
  middle: Point;
}

/** How far to the side the bend may be, in widths of the first card. */
const SWINGS = [0, 0.5, -0.5, 0.9, -0.9, 1.3, -1.3];
/** The points that are tried along it, from the middle out. */
const SHARES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9];

const centre = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function course(one: Box, other: Box, obstacles: Box[]): Course {
  const [from, to] = [centre(one), centre(other)];
  const [half, length] = [between(from, to, 0.5), Math.hypot(to.x - from.x, to.y - from.y)];
  const isClear = (at: Point): boolean =>
    obstacles.every((it) => it === one || it === other || !contains(it, at, 4));
  let best = { start: from, bend: half, end: to, middle: half, clear: -1 };
  for (const swing of SWINGS) {
    const side = (swing * one.width) / length;
    const aim = { x: half.x + side * (to.y - from.y), y: half.y - side * (to.x - from.x) };
    const [start, end] = [rim(one, aim), rim(other, aim)];
    const bend = swing === 0 ? between(start, end, 0.5) : aim;
    const points = SHARES.map((at) => between(between(start, bend, at), between(bend, end, at), at));
    const clear = points.filter(isClear);
    if (clear.length > best.clear) best = { start, bend, end, middle: clear[0] ?? bend, clear: clear.length };
    if (clear.length === points.length) break;
  }
  return best;
}

/** Where the line from a card's middle to a point leaves the card. */
function rim(card: Box, towards: Point): Point {
  const { x, y } = centre(card);
  const [dx, dy] = [towards.x - x, towards.y - y];
  const share = Math.min((card.width / 2 + 3) / Math.abs(dx), (card.height / 2 + 3) / Math.abs(dy));
  return { x: x + dx * share, y: y + dy * share };
}
