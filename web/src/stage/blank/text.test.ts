import { expect, test } from "vitest";
import { shorten } from "./text";

const within = (letters: number) => (text: string) => Array.from(text).length <= letters;

test("a name that fits is left alone", () => {
  expect(shorten("ON_DUTY", within(7))).toBe("ON_DUTY");
});

test("a long name keeps both of its ends, and fills the room", () => {
  expect(shorten("SEES_INTRUDER_NORTH", within(10))).toBe("SEES_I…RTH");
  expect(shorten(`A${"_".repeat(5000)}Z`, within(4))).toBe("A_…Z");
});

test("a letter of two code units is never split", () => {
  expect(shorten("𝒜".repeat(9), within(4))).toBe("𝒜𝒜…𝒜");
});

test("with no room, only the ellipsis is left", () => {
  expect(shorten("ON_DUTY", within(0))).toBe("…");
});
