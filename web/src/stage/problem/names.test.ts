import { expect, test } from "vitest";
import type { ProblemScenery } from "../../generated/ProblemScenery";
import { nameOf } from "./names";

const shown = (name: string, words: string[]): string =>
  nameOf({ things: [{ name, role: "mover", kinds: [] }], words } as unknown as ProblemScenery, 0);

test("a mover without an object drops its predicate's preposition, and an object keeps its name", () => {
  const words = ["robot-in", "at-robby", "LIFT-AT", "at", "cabin"];
  expect(words.map((word) => shown(word, words))).toEqual(["robot", "robby", "LIFT", "at", "cabin"]);
  expect(shown("walk-in", words)).toBe("walk-in");
});
