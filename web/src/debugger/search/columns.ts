import type { LevelColumn } from "../../generated/LevelColumn";
import { LETTER } from "./layout";

/** Between two columns, and after the last for its mutexes. In ems. */
const [NARROWEST, WIDEST, TAIL] = [1.2, 2.8, 1];
/** Columns that would need more squeezing than this scroll instead. */
const TIGHTEST = 0.75;

export interface Placed {
  column: LevelColumn;
  x: number;
  width: number;
}

const widthOf = ({ members }: LevelColumn): number =>
  Math.max(9, ...members.map(({ text }) => text.length)) * LETTER + 0.6;

/**
 * As many whole columns as there is room for, so that none is cut off. A level and the actions that give it
 * always show, squeezed if need be. Then comes the level before, and then levels on either side by turns.
 */
export function placeColumns(
  all: LevelColumn[],
  level: number,
  room: number,
): { placed: Placed[]; width: number; gap: number; squeeze: number } {
  const widths = all.map(widthOf);
  const sum = (from: number, to: number): number =>
    widths.slice(from, to + 1).reduce((sum, each) => sum + each, TAIL);
  const fits = (from: number, to: number): boolean =>
    from >= 0 && to < all.length && sum(from, to) + (to - from) * NARROWEST <= room;
  let last = Math.max(
    0,
    all.findIndex((column) => column.level === level && !column.isActions),
  );
  let first = Math.max(0, last - 1);
  if (fits(first - 1, last)) first--;
  for (let count = 0; first % 2 === 0 && count !== last - first + 1;) {
    count = last - first + 1;
    if (fits(first, last + 2)) last += 2;
    if (fits(first - 2, last)) first -= 2;
  }
  const gap = Math.max(NARROWEST, Math.min(WIDEST, (room - sum(first, last)) / Math.max(1, last - first)));
  const [gaps, wanted] = [(last - first) * gap, sum(first, last) - TAIL];
  const squeeze = Math.max(TIGHTEST, Math.min(1, (room - gaps - TAIL) / wanted));
  const placed = all.slice(first, last + 1).map((column, place) => ({
    column,
    x: squeeze * (sum(first, first + place - 1) - TAIL) + place * gap,
    width: squeeze * widthOf(column),
  }));
  return { placed, width: squeeze * wanted + gaps + TAIL, gap, squeeze };
}
