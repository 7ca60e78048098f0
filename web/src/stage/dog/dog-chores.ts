// The poses of the dog's life beyond the game of fetch. See dog-poses.ts for the joints.

import type { Posing } from "./dog-poses";
import { wave } from "./rig";

const walk: Posing = (time) => {
  const swing = (lag: number): number => 17 * wave(time, 16, lag);
  const lift = (lag: number): number => -Math.max(0, 11 * wave(time, 16, lag - 0.25));
  return {
    headX: 45,
    headY: -93 + 2 * wave(time, 8),
    ears: 0.3 + 0.15 * wave(time, 8, 0.2),
    tail: 0.2 * wave(time, 16),
    frontX: 16 + swing(0),
    frontY: lift(0),
    farFrontX: 29 + swing(0.5),
    farFrontY: lift(0.5),
    hindX: -45 + swing(0.5),
    hindY: lift(0.5),
    farHindX: -32 + swing(0),
    farHindY: lift(0),
  };
};

/** Nose down and tail up. */
const nosing: Posing = (time) => ({
  hipY: -57,
  chestY: -45,
  headX: 54,
  nod: 0.7,
  ears: -0.3,
  tail: 0.35 + 0.35 * wave(time, 8),
  back: 36,
});

const lying: Posing = (time) => ({
  hipY: -23,
  chestY: -26 + wave(time, 40),
  frontX: 52,
  farFrontX: 72,
  hindX: -16,
  farHindX: -12,
  tail: -0.5 + 0.35 * wave(time, 9),
});

const lie: Posing = (time, ticks) => ({
  ...lying(time, ticks),
  headX: 36,
  headY: -52 + wave(time, 40, 0.1),
  nod: 0.08 * wave(time, 90),
  back: 32,
  inside: 1,
});

/** From 0 to 1 and back, with each woof. */
export const woof = (ticks: number): number => Math.max(0, wave(ticks, 12) + 0.4) / 1.4;

export const chores = {
  walk,
  lie,
  sniff: (time, ticks) => ({
    ...nosing(time, ticks),
    headX: 55 + 7 * wave(ticks, 30),
    headY: -38 + 1.5 * wave(time, 4),
    farFrontY: -12,
    back: 0,
  }),
  eat: (time, ticks) => ({
    ...nosing(time, ticks),
    headY: -67 + 8 * wave(ticks, 12),
    nod: 0.5 + 0.2 * wave(ticks, 12),
    jaw: 0.3 + 0.3 * wave(ticks, 6),
    eyesShut: 1,
  }),
  drink: (time, ticks) => ({
    ...nosing(time, ticks),
    headY: -73 + 2 * wave(ticks, 6),
    nod: 0.35,
    back: 30,
    jaw: 0.75 + 0.35 * wave(ticks, 6),
    tail: 0.15 * wave(time, 20),
  }),
  sleep: (time, ticks) => ({
    ...lie(time, ticks),
    headY: -35 + 2 * wave(time, 48),
    nod: 0.14,
    eyesShut: 2,
  }),
  dig: (time, ticks) => ({
    ...nosing(time, ticks),
    hipY: -60 + 2 * wave(time, 6),
    chestY: -42,
    headY: -70,
    ears: 0.3 * wave(time, 6),
    frontX: 42 + 22 * wave(time, 6),
    frontY: -9 - 9 * wave(time, 6, -0.25),
    farFrontX: 50 - 22 * wave(time, 6),
    farFrontY: -9 + 9 * wave(time, 6, -0.25),
    back: 16,
  }),
  chew: (time, ticks) => ({
    ...lying(time, ticks),
    headX: 44,
    headY: -56 + 3 * wave(time, 7),
    nod: 0.1 + 0.16 * wave(time, 14),
    ears: 0.3 + 0.25 * wave(time, 14, 0.2),
    eyesShut: 1,
  }),
  bark: (time, ticks) => ({
    chestX: 16 + 4 * woof(ticks),
    chestY: -56 - 8 * woof(ticks),
    headX: 34 + 12 * woof(ticks),
    headY: -96 - 12 * woof(ticks),
    nod: -0.2 - 0.35 * woof(ticks),
    ears: 0.6 + 0.9 * woof(ticks),
    tail: 0.5 + 0.15 * wave(time, 5),
    frontX: 26,
    frontY: -5 * woof(ticks),
    farFrontX: 44,
    hindX: -60,
    jaw: 1.5 * woof(ticks),
    back: 30,
  }),
  swat: (_, ticks) => ({
    hipX: -24,
    hipY: -38,
    chestX: 10,
    chestY: -78,
    headX: 8 - 4 * wave(ticks, 8),
    headY: -124,
    nod: -0.15,
    ears: 0.9,
    frontX: 66,
    frontY: -72 - 30 * wave(ticks, 8),
    farFrontX: 70,
    farFrontY: -72 + 30 * wave(ticks, 8),
    hindX: -36,
    farHindX: -10,
  }),
  listen: () => ({ chestY: -58, headX: 34, headY: -108, nod: -0.18, ears: 2.7, tail: 0.45, farFrontY: -20 }),
  stretch: (_, ticks) => ({
    hipX: -42 - 4 * wave(ticks, 60),
    hipY: -60,
    chestY: -27,
    headX: 40,
    headY: -62,
    nod: -0.55 * wave(Math.min(ticks, 26), 60),
    ears: 0.6,
    tail: 0.7,
    frontX: 66,
    farFrontX: 84,
    jaw: 1.4 * wave(Math.min(ticks, 26), 60),
    eyesShut: 2,
  }),
} satisfies Record<string, Posing>;
