// Keeps the names of places apart.

import type { Point } from "../painter";

/** In pixels of lettering, as all here is. */
const ROW = 15;

export interface Plate extends Point {
  text: string;
}

type Measure = (text: string) => number;

const collide = (one: Plate, other: Plate, widthOf: Measure, gap = 10): boolean =>
  Math.abs(one.y - other.y) < ROW &&
  Math.abs(one.x - other.x) < (widthOf(one.text) + widthOf(other.text)) / 2 + gap;

/** Where any come close, a first word that all share is left out. Those that still collide move down. */
export function spread<Each extends Plate>(plates: Each[], widthOf: Measure): Each[] {
  const isCrowded = plates.some((one) =>
    plates.some((other) => one !== other && collide(one, other, widthOf, 40)),
  );
  if (!isCrowded) return plates;
  const prefix = /^[^-_]+[-_]/.exec(plates[0]?.text ?? "")?.[0] ?? "";
  const cut = plates.every(({ text }) => text.startsWith(prefix) && text !== prefix) ? prefix.length : 0;
  const placed: Each[] = [];
  for (const each of [...plates].sort((one, other) => one.y - other.y)) {
    const plate = { ...each, text: each.text.slice(cut) };
    while (placed.some((other) => collide(plate, other, widthOf))) plate.y += 1;
    placed.push(plate);
  }
  return placed;
}
