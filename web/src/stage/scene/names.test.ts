import { expect, test } from "vitest";
import { spread } from "./names";

const laid = (gap: number, ...texts: string[]): [string, number][] =>
  spread(
    texts.map((text, at) => ({ text, x: gap * at, y: 0 })),
    (text) => 10 * text.length,
  ).map(({ text, y }) => [text, y]);

test("names with room stay whole and in place", () => {
  expect(laid(120, "pos-key", "pos-cave").flat()).toEqual(["pos-key", 0, "pos-cave", 0]);
});

test("crowded names lose the first word only if all share it, and else move down", () => {
  expect(laid(60, "pos-key", "pos-cave").flat()).toEqual(["key", 0, "cave", 0]);
  expect(laid(60, "pos-key", "old-cave").flat()).toEqual(["pos-key", 0, "old-cave", 15]);
});
