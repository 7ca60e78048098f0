import { expect, test } from "vitest";
import { placeColumns } from "./columns";

const all = Array.from({ length: 13 }, (_, place) => ({
  level: Math.ceil(place / 2),
  isActions: place % 2 === 1,
  members: [],
  more: 0,
}));

const shown = (level: number, room: number): string =>
  placeColumns(all, level, room)
    .placed.map(({ column }) => (column.isActions ? "a" : column.level))
    .join("");

test("only whole columns are placed, around the level in hand", () => {
  expect([5, 20, 32, 45, Infinity].map((room) => shown(3, room))).toEqual([
    "a3",
    "2a3",
    "2a3a4",
    "1a2a3a4",
    "0a1a2a3a4a5a6",
  ]);
  expect([shown(0, 20), shown(6, 32)]).toEqual(["0a1", "4a5a6"]);
  for (const room of [11, 20, 32, 45]) expect(placeColumns(all, 3, room).width).toBeLessThan(room + 1e-9);
});
