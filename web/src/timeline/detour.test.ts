import { expect, test } from "vitest";
import type { Scenario } from "../generated/Scenario";
import { carryOver } from "./detour";

const file = (name: string, text: string): { name: string; text: string } => ({ name, text });
const rain = { tick: 3, act: { world: { start: "rain" } } };
const own: Scenario = {
  origin: null,
  files: [file("scenario.toml", "mine"), file("dog.xml", "first")],
  inputs: [rain, { tick: 5, act: { edit: file("dog.xml", "hot") } }],
};
const detour = { shared: ["dog.xml"] };

test("an edit of a shared file is kept, and takes the place of its hot edits", () => {
  const changed = [file("scenario.toml", "the check's"), file("dog.xml", "new"), file("check.plan", "")];
  expect(carryOver(own, detour, changed)).toEqual({
    origin: null,
    files: [file("scenario.toml", "mine"), file("dog.xml", "new")],
    inputs: [rain],
  });
});

test("nothing else of a detour is kept", () => {
  expect(carryOver(own, detour, [file("scenario.toml", "the check's"), file("dog.xml", "hot")])).toBe(own);
});
