import type { LevelColumn } from "../../generated/LevelColumn";
import { LETTER } from "./layout";

/** Between two columns, and after the last for its mutexes. In ems. */
const [NARROWEST, WIDEST, TAIL] = [1.2, 2.8, 1];

export interface Placed {
  column: LevelColumn;
  x: number;
  width: number;
}

const widthOf = ({ members }: LevelColumn): number =>
  Math.max(9, ...members.map(({ text }) => text.length)) * LETTER + 0.6;

/**
 * As many whole columns as there is room for, so that none is cut off. A level and the actions that give it
 * always show. Then comes the level before, and then further levels on either side by turns.
 */
export function placeColumns(
  all: LevelColumn[],
  level: number,
  room: number,
): { placed: Placed[]; width: number; gap: number } {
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
  const placed = all.slice(first, last + 1).map((column, place) => ({
    column,
    x: sum(first, first + place - 1) - TAIL + place * gap,
    width: widthOf(column),
  }));
  return { placed, width: sum(first, last) + (last - first) * gap, gap };
}
