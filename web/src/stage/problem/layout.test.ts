import { expect, test } from "vitest";
import type { PicturePiece } from "../../generated/PicturePiece";
import type { PictureScene } from "../../generated/PictureScene";
import type { PictureThing } from "../../generated/PictureThing";
import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Box } from "../painter";
import { course } from "./course";
import { pegHeight } from "./family";
import { contains, floorplanFor } from "./floorplan";
import { reachOut, tween } from "./motion";
import { type Pose, posesOf } from "./poses";
import type { Edge } from "./stress";
import { trayed } from "./tray";

const thing = (role: PictureThing["role"], sprite: PictureThing["sprite"] = null): PictureThing => ({
  name: role,
  kinds: [],
  role,
  sprite,
  cell: null,
  region: null,
  size: null,
});
const many = <T>(count: number, make: (at: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at));
const piece = (
  own: number,
  holder: number | null,
  manner: PicturePiece["manner"] = "at",
  slot = 0,
): PicturePiece => ({
  thing: own,
  holder,
  manner,
  slot,
  origin: null,
});
const scene = (pieces: PicturePiece[], edges: Edge[] = []): PictureScene => ({
  pieces,
  paths: edges.map(([from, to]) => ({ from, to, word: 0, isFixed: true })),
  tags: [],
});
const sceneryOf = (
  layout: ProblemScenery["layout"],
  things: PictureThing[],
  start: PictureScene,
): ProblemScenery => ({
  layout,
  things,
  words: ["road"],
  start,
  goal: scene([]),
  openings: [],
});
const overlap = (one: Box, other: Box): boolean =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

test("where no action changes anything, each object still has a card", () => {
  const scenery = sceneryOf("graph", [thing("value"), thing("value")], scene([]));
  expect([...floorplanFor(scenery, 1).sites.keys()]).toEqual([0, 1]);
});

const NETWORKS: Record<string, Edge[]> = {
  "no roads": [],
  "a line": many(29, (at) => [at, at + 1]),
  "a star": many(29, (at) => [0, at + 1]),
  "a tangle": many(60, (at) => [at % 30, (at * 7 + Math.floor(at / 30) + 1) % 30]),
};

test.each(Object.entries(NETWORKS))("the places of %s lie apart and on the stage", (_, edges) => {
  const things = [
    ...many(30, (at) => thing("place", at % 3 ? null : "castle")),
    ...many(5, () => thing("piece", "crate")),
  ];
  const scenery = sceneryOf(
    "map",
    things,
    scene(
      many(5, (at) => piece(30 + at, 4, "at", at)),
      edges,
    ),
  );
  for (const aspect of [0.7, 1, 1.6]) {
    const plan = floorplanFor(scenery, aspect);
    const sites = [...plan.sites.values()];
    expect(sites).toHaveLength(30);
    expect(sites.filter((one) => sites.some((other) => one !== other && overlap(one, other)))).toEqual([]);
    const stage = { x: 0, y: 0, width: plan.width, height: plan.height };
    for (const { x, y, width, height } of sites)
      expect(contains(stage, { x, y }) && contains(stage, { x: x + width, y: y + height })).toBe(true);
  }
});

test("a path that may open is laid out like one that is there", () => {
  const [things, edges] = [many(5, () => thing("place")), many(4, (at): Edge => [at + 1, at > 2 ? 3 : 0])];
  const open = sceneryOf("map", things, scene([], edges));
  const shut = sceneryOf("map", things, scene([], edges.slice(0, 3)));
  const sites = (scenery: ProblemScenery) => floorplanFor(scenery, 1.6).sites;
  expect(sites({ ...shut, openings: open.start.paths.slice(3) })).toEqual(sites(open));
  expect(sites(shut)).not.toEqual(sites(open));
});

test("a map takes the shape of its stage", () => {
  const scenery = sceneryOf(
    "map",
    many(12, () => thing("place", "house")),
    scene([]),
  );
  const [tall, wide] = [floorplanFor(scenery, 0.7), floorplanFor(scenery, 1.6)];
  expect(tall.width).toBeLessThan(tall.height);
  expect(wide.width).toBeGreaterThan(wide.height);
});

test("two rooms fill well over a third of a square stage", () => {
  const rooms = many(2, () => thing("place", "room"));
  const start = scene(many(5, (at) => piece(2 + at, 0, "at", at)));
  const things = [...rooms, thing("mover", "robot"), ...many(4, () => thing("piece", "crate"))];
  const { sites, width, height } = floorplanFor(sceneryOf("map", things, start), 1);
  const area = [...sites.values()].reduce((sum, site) => sum + site.width * site.height, 0);
  expect(area / Math.max(width, height) ** 2).toBeGreaterThan(0.45);
});

test("a full tray counts the rest, and makes room for what the action names", () => {
  const plan = floorplanFor(
    sceneryOf("map", [thing("place"), ...many(40, () => thing("card"))], scene([])),
    1,
  );
  const shown = trayed(plan, [40]);
  expect(shown.map((it) => it.thing)).toEqual([1, 2, 3, 4, 40, null]);
  expect(shown.at(-1)?.others).toBe(35);
});

test("what is used up shrinks away where it stood", () => {
  const start = scene([piece(1, 0)]);
  const scenery = sceneryOf("map", [thing("place"), thing("piece", "dragon")], start);
  const before = posesOf(floorplanFor(scenery, 1), start);
  const presence = (share: number): number[] => tween(scenery, before, [], share).map((it) => it.presence);
  expect([presence(0), presence(0.65), presence(1)]).toEqual([[1], [expect.closeTo(0.5)], []]);
});

test("a block stays put until the hand has reached it, and then goes with the hand", () => {
  const fixed = [piece(0, null), piece(1, null)];
  const [start, end] = [scene([...fixed, piece(2, 0, "on")]), scene([...fixed, piece(2, 1, "in")])];
  const scenery = sceneryOf(
    "bench",
    [thing("piece", "slab"), thing("piece", "claw"), thing("piece", "block")],
    start,
  );
  const plan = floorplanFor(scenery, 1);
  const [before, after] = [posesOf(plan, start), posesOf(plan, end)];
  const at = (share: number, own: number): number[] => {
    const poses = tween(scenery, before, after, share);
    reachOut(scenery, poses, before, after, share);
    return poses.filter((it) => it.piece.thing === own).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
  };
  expect(at(0.25, 2)).toEqual(at(0, 2));
  expect(at(0.25, 1)).not.toEqual(at(0.25, 2));
  for (const share of [0.5, 0.75, 1]) expect(at(share, 1)).toEqual(at(share, 2));
});

test("rings differ in width, share their peg's middle, and are lifted clear of it", () => {
  const rings = many(3, (size) => ({ ...thing("piece", "block"), size }));
  const fixed = [piece(3, null), piece(4, null), piece(1, 2, "on"), piece(2, 3, "on")];
  const [start, end] = [scene([piece(0, 1, "on"), ...fixed]), scene([piece(0, 4, "on"), ...fixed])];
  const scenery = sceneryOf("bench", [...rings, ...many(2, () => thing("piece", "slab"))], start);
  const [before = [], after = []] = [start, end].map((it) => posesOf(floorplanFor(scenery, 1), it));
  const tower = before.filter((it) => it.piece.thing <= 3);
  expect(new Set(tower.map(({ x }) => Math.round(x))).size).toBe(1);
  expect(tower.slice(1).map(({ length }) => length)).toEqual([84, 66, 48]);
  const lifted = tween(scenery, before, after, 0.5).find((it) => it.piece.thing === 0);
  expect(lifted?.y).toBeLessThan((tower[0]?.y ?? 0) - pegHeight(scenery.things));
});

test("an arrow bends round a card that is in its way", () => {
  const [top, middle, bottom] = many(3, (row) => ({ x: 0, y: 100 * row, width: 120, height: 40 })) as [
    Box,
    Box,
    Box,
  ];
  expect(contains(middle, course(top, bottom, []).middle)).toBe(true);
  expect(contains(middle, course(top, bottom, [top, middle, bottom]).middle)).toBe(false);
});

test("a truck that sets off to the left turns, its load turns with it, and it stays turned", () => {
  const load = piece(3, 2, "in");
  const [start, end] = [scene([piece(2, 1), load], [[0, 1]]), scene([{ ...piece(2, 0), origin: 1 }, load])];
  const things = [thing("place"), thing("place"), thing("mover", "truck"), thing("piece", "crate")];
  const scenery = sceneryOf(
    "map",
    things.map((it, at) => ({ ...it, cell: at < 2 ? [at, 0] : null })),
    start,
  );
  const [before = [], after = []] = [start, end].map((it) => posesOf(floorplanFor(scenery, 1.5), it));
  const offset = ([truck, crate]: Pose[]): number => (crate?.x ?? 0) - (truck?.x ?? 0);
  const [behind, at] = [
    offset(before),
    (share: number): number => offset(tween(scenery, before, after, share)),
  ];
  expect(behind).toBeLessThan(0);
  expect(at(0.001)).toBeCloseTo(behind, 1);
  for (const turned of [at(0.5), at(0.999), offset(after)]) expect(turned).toBeCloseTo(-behind);
});
