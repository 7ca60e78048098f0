// The joints of the dog in each pose. It faces right, y grows downwards and angles turn clockwise.

import type { DogPose } from "../../generated/DogPose";
import { clamp, easeInOut } from "../shapes";
import { chores } from "./dog-chores";
import { blendRigs, blink, wave } from "./rig";

const standing = {
  hipX: -38,
  hipY: -52,
  chestX: 16,
  chestY: -55,
  headX: 40,
  headY: -98,
  nod: 0,
  ears: 0.2,
  tail: 0,
  // The paws: front and hind, on the near side and on the far side.
  frontX: 14,
  frontY: 0,
  farFrontX: 33,
  farFrontY: 0,
  hindX: -50,
  hindY: 0,
  farHindX: -30,
  farHindY: 0,
  // From 0 to 1.
  jaw: 0,
  // 1 is a smile, and 2 is sleep.
  eyesShut: 0,
  // How far it steps back, so that its nose meets what the world puts before it.
  back: 0,
  // 1 in the kennel.
  inside: 0,
};

export type DogRig = typeof standing;

export type Posing = (time: number, ticks: number) => Partial<DogRig>;

const sit: Posing = (time) => ({
  hipX: -27,
  hipY: -25,
  chestX: 10,
  chestY: -58 + wave(time, 40),
  headX: 24,
  headY: -105 + 1.5 * wave(time, 40, 0.1),
  nod: 0.09 * wave(time, 130),
  tail: -0.75 + 0.22 * wave(time, 18),
  frontX: 19,
  farFrontX: 36,
  hindX: -10,
  farHindX: -2,
  jaw: 0.7 + 0.1 * wave(time, 14),
});

/** A play bow: elbows down, rump up, tail going. */
const wait: Posing = (time) => ({
  hipX: -38 + 3 * wave(time, 14),
  hipY: -58,
  chestY: -31 + 1.5 * wave(time, 14),
  headX: 44,
  headY: -68 + 2 * wave(time, 14, 0.15),
  nod: -0.2,
  ears: 0.45,
  tail: 0.4 + 0.5 * wave(time, 7),
  frontX: 56,
  farFrontX: 74,
  jaw: 0.8 + 0.15 * wave(time, 9),
});

const watch: Posing = (time) => ({
  headX: 34,
  headY: -103,
  nod: -0.42,
  ears: 0.6,
  tail: 0.15 + 0.3 * wave(time, 10),
  farFrontX: 42,
  farFrontY: -18,
});

/** A gallop: the back stretches as the front paws reach out, and bunches as the hind paws come under. */
const run: Posing = (time) => {
  const beat = (lag: number): number => wave(time, 11, lag);
  const lift = (lag: number): number => -Math.max(0, 11 + 17 * beat(lag - 0.2));
  return {
    hipX: -37 - 5 * beat(0),
    hipY: -56 - 6 * beat(0.22),
    chestX: 18 + 3 * beat(0),
    chestY: -58 - 7 * beat(-0.12),
    headX: 50 + 2 * beat(0),
    headY: -94 - 5 * beat(0),
    nod: 0.05 * beat(0.2),
    ears: 1.25 + 0.4 * beat(0.3),
    tail: -0.55 + 0.25 * beat(0.3),
    frontX: 28 + 36 * beat(0),
    frontY: lift(0),
    farFrontX: 36 + 36 * beat(0.12),
    farFrontY: lift(0.12),
    hindX: -48 + 38 * beat(0.5),
    hindY: lift(0.4),
    farHindX: -40 + 38 * beat(0.62),
    farHindY: lift(0.52),
    jaw: 0.75,
  };
};

const rising: DogRig = {
  ...standing,
  hipX: -30,
  hipY: -42,
  chestX: 16,
  chestY: -76,
  headX: 38,
  headY: -118,
  nod: -0.5,
  ears: 1,
  tail: -0.8,
  frontX: 56,
  frontY: -50,
  farFrontX: 66,
  farFrontY: -62,
  hindX: -70,
  hindY: -2,
  farHindX: -52,
  farHindY: 3,
  jaw: 1,
};

const landing: DogRig = {
  ...standing,
  hipY: -68,
  headX: 48,
  ears: 1.9,
  frontX: 38,
  farFrontX: 54,
  hindX: -72,
  hindY: -32,
  farHindX: -60,
  farHindY: -24,
  jaw: 0.6,
};

const leap: Posing = (_, ticks) => blendRigs(rising, landing, easeInOut(clamp((ticks - 8) / 7, 0, 1)));

const stoop: Posing = (time) => ({
  hipY: -56,
  chestX: 12,
  chestY: -42,
  headX: 52,
  headY: -44,
  nod: 0.55,
  ears: 0,
  tail: 0.35 + 0.3 * wave(time, 8),
  frontX: 20,
  jaw: 0.5,
  back: 22,
});

/** The head dips, and flicks up just as the world lets the ball go. */
const toss: Posing = (time, ticks) => {
  const dipped = { ...standing, ...stoop(time, ticks), headY: -66, nod: 0.4, back: 0 };
  const flicked = {
    ...standing,
    chestY: -66,
    headX: 30,
    headY: -114,
    nod: -0.7,
    ears: 1.3,
    frontY: -14,
    jaw: 1,
  };
  return blendRigs(dipped, flicked, easeInOut(clamp((ticks - 11) / 4.5, 0, 1)));
};

/** Hops on the hind legs, paddling with the front ones. */
const rejoice: Posing = (time, ticks) => {
  const hop = -30 * Math.abs(wave(ticks, 28));
  return {
    hipX: -14,
    hipY: -42 + hop,
    chestX: 2,
    chestY: -88 + hop,
    headX: 12,
    headY: -134 + hop,
    nod: -0.25,
    ears: 1.2 + 0.6 * wave(ticks, 14, 0.4),
    tail: -0.7 + 0.5 * wave(time, 6),
    frontX: 46,
    frontY: -72 + hop + 10 * wave(time, 8),
    farFrontX: 54,
    farFrontY: -88 + hop - 10 * wave(time, 8),
    hindX: -22,
    hindY: hop * 0.9,
    farHindX: 2,
    farHindY: hop * 0.9,
    jaw: 1,
    eyesShut: 1,
  };
};

/** A wriggle that runs from nose to tail, on braced legs. */
const shake: Posing = (time) => ({
  hipX: -38 + 5 * wave(time, 6, 0.5),
  hipY: -50 + 4 * wave(time, 6, 0.5),
  chestY: -52 + 4 * wave(time, 6, 0.25),
  headX: 44 + 6 * wave(time, 6),
  headY: -88,
  nod: 0.1 + 0.35 * wave(time, 6),
  ears: 1.5 + 0.9 * wave(time, 6, 0.25),
  tail: -0.2 + 0.6 * wave(time, 6, 0.75),
  frontX: 20,
  farFrontX: 44,
  hindX: -60,
  eyesShut: 1,
});

const poses: Record<DogPose, Posing> = {
  sit,
  wait,
  watch,
  run,
  leap,
  stoop,
  toss,
  rejoice,
  shake,
  ...chores,
};

export function dogRig(pose: DogPose, ticks: number, time: number): DogRig {
  return { ...standing, eyesShut: blink(time, 110), ...poses[pose](time, ticks) };
}
