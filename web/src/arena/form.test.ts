import { expect, test } from "vitest";
import type { ArenaEntry } from "../generated/ArenaEntry";
import type { Design } from "../generated/Design";
import { changed, designOf, entered, type Form, formOf } from "./form";

const entry = (name: string, text = name): ArenaEntry => ({
  name,
  files: [{ name: "mind.xml", text }],
  options: { search: null, heuristic: null, weight: null, thinkEvery: null, replan: null },
  family: null,
  isFixed: false,
});

const paper: Design = {
  title: "Paper",
  summary: "As printed.",
  world: "spy",
  maps: [{ name: "small", settings: "" }],
  speeds: [100, 10],
  seeds: 3,
  firstSeed: 1,
  sameSeeds: true,
  entries: [entry("HTN"), entry("PDDL")],
  published: [],
};
const all = { ...paper, entries: [entry("Random"), entry("Alias", "HTN"), ...paper.entries] };
const form = formOf(paper, [paper, all, { ...paper, world: "cover", entries: [entry("Roles")] }]);
const names = (it: Form): string[] => designOf(it).entries.map(({ name }) => name);

test("a form that is left alone gives its design, and offers the rest of its world", () => {
  expect(designOf(form)).toEqual(paper);
  const contestants = changed(form.contestants, form.contestants, { isIn: true });
  expect(names({ ...form, contestants })).toEqual(["HTN", "PDDL", "Random"]);
});

test("a changed design does not pass for the paper's", () => {
  expect(designOf({ ...form, seeds: 4 })).toMatchObject({ title: "Paper (changed)", summary: "" });
});

test("a mended entry replaces its namesake, but no bundled one and none that came with it", () => {
  const first = entered(form, [entry("ada"), entry("Ada"), entry("htn")]);
  expect(names(first)).toEqual(["HTN", "PDDL", "ada", "Ada 2", "htn 2"]);
  const { entries } = designOf(entered(first, [entry("ada", "mended")]));
  expect(entries.map(({ files }) => files[0]?.text)).toEqual(["HTN", "PDDL", "mended", "Ada", "htn"]);
});

test("in a leaderboard the bundled entries are the opponents, and it opens again as one", () => {
  const design = designOf({ ...entered(form, [entry("ada")]), isLeaderboard: true });
  expect(design.entries.map(({ isFixed }) => isFixed)).toEqual([true, true, false]);
  expect(designOf(formOf(design, [paper, all]))).toEqual(design);
});
