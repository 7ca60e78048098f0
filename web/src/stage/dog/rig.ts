// What the dog and the player share: a pose is a set of named numbers, so any two can be blended.

import type { DogFigure } from "../../generated/DogFigure";
import type { Point } from "../painter";
import { between, clamp, easeInOut, lerp, line, placed } from "../shapes";
import type { Layout, Spot } from "./layout";

const easingTicks = 4;

/** A figure between two ticks, placed on the stage. */
export interface Actor<Rig> {
  ground: Spot;
  /** Above `ground` in a leap. */
  feet: Spot;
  /** 1 to the right, -1 to the left. */
  facing: number;
  /** How long it has held its pose. */
  ticks: number;
  rig: Rig;
}

export function blendRigs<Rig extends Record<keyof Rig, number>>(from: Rig, to: Rig, share: number): Rig {
  const joints = Object.keys(to) as (keyof Rig)[];
  return Object.fromEntries(joints.map((joint) => [joint, lerp(from[joint], to[joint], share)])) as Rig;
}

/** `rigOf` gives the joints of a pose that has been held for some ticks. */
export function cast<Pose, Rig extends Record<keyof Rig, number>>(
  layout: Layout,
  [before, now]: [DogFigure<Pose>, DogFigure<Pose>],
  blend: number,
  rigOf: (pose: Pose, ticks: number) => Rig,
): Actor<Rig> {
  const at = between(before.at, now.at, blend);
  const ticks = now.poseTicks + blend;
  const eased = easeInOut(clamp(ticks / easingTicks, 0, 1));
  return {
    ground: layout.project(at),
    feet: layout.project(at, lerp(before.height, now.height, blend)),
    facing: now.facesLeft ? -1 : 1,
    ticks,
    rig: blendRigs(rigOf(now.lastPose, 100), rigOf(now.pose, ticks), eased),
  };
}

/** Draws in a figure's own space: the origin is between its feet, and it faces right. */
export function inSpaceOf(context: CanvasRenderingContext2D, actor: Actor<unknown>, draw: () => void): void {
  placed(context, actor.feet, () => {
    context.scale(actor.feet.size * actor.facing, actor.feet.size);
    draw();
  });
}

/** From a figure's own space to the stage. */
export function onStage({ feet, facing }: Actor<unknown>, { x, y }: Point): Spot {
  return { x: feet.x + x * feet.size * facing, y: feet.y + y * feet.size, size: feet.size };
}

/** Draws a part that turns clockwise about a joint. */
export function hinged(context: CanvasRenderingContext2D, at: Point, angle: number, draw: () => void): void {
  placed(context, at, () => {
    context.rotate(angle);
    draw();
  });
}

/** Draws a thing at a spot, in that spot's size. */
export function sized(context: CanvasRenderingContext2D, spot: Spot, draw: () => void, angle = 0): void {
  hinged(context, spot, angle, () => {
    context.scale(spot.size, spot.size);
    draw();
  });
}

/** Where a point of a hinged part ends up. */
export function turned(joint: Point, angle: number, { x, y }: Point): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: joint.x + x * cos - y * sin, y: joint.y + x * sin + y * cos };
}

/** The knee or elbow of a limb. Hanging down, it bends forwards, or backwards if `length` is negative. */
export function bend(from: Point, to: Point, length: number): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const out = (Math.sign(length) * Math.sqrt(Math.max(0, length ** 2 / (x * x + y * y + 1) - 1))) / 2;
  return { x: from.x + x / 2 + y * out, y: from.y + y / 2 - x * out };
}

export function limb(
  context: CanvasRenderingContext2D,
  colour: string,
  width: number,
  joints: Point[],
): void {
  line(context, colour, width, `M${joints.map(({ x, y }) => `${x} ${y}`).join("L")}`);
}

/** From -1 to 1 and back, once every `period` ticks. `lag` is a share of the period. */
export const wave = (time: number, period: number, lag = 0): number =>
  Math.sin(2 * Math.PI * (time / period - lag));

/** 1 during a blink, otherwise 0. */
export const blink = (time: number, period: number): number => Number(time % period > period - 4);
