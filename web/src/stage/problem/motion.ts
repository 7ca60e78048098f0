// The poses between two scenes.

import type { PictureScene } from "../../generated/PictureScene";
import type { ProblemFrame } from "../../generated/ProblemFrame";
import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Point, Scene } from "../painter";
import { between, clamp, easeInOut, lerp } from "../shapes";
import { pegHeight } from "./family";
import { floorplanOf } from "./floorplan";
import { type Pose, posesOf } from "./poses";
import { BODIES } from "./sprites/bodies";

export type ProblemScene = Scene<ProblemScenery, ProblemFrame>;

export interface Moving extends Pose {
  /** How far it has come, while it is on its way. */
  stride: number;
  /** Below 1 while it is being made or used up. */
  presence: number;
}

/** The action on show, and how far it has come. */
export function passage({ previous, frame, blend }: ProblemScene): {
  shown: ProblemFrame;
  to: PictureScene;
  share: number;
} {
  const isEarlier = blend < 1 && previous.disturbances === frame.disturbances;
  const shown = isEarlier ? previous : frame;
  const [done, total] = shown.action?.ticks ?? [0, 1];
  return { shown, to: shown.action?.after ?? shown.scene, share: (done + (isEarlier ? blend : 0)) / total };
}

export function moving(stage: ProblemScene): Moving[] {
  const [{ scenery, previous, frame, blend }, plan] = [stage, floorplanOf(stage)];
  const during = (moment: ProblemScene): Moving[] => {
    const { shown, to, share } = passage(moment);
    const [before, after] = [posesOf(plan, shown.scene), posesOf(plan, to)];
    const poses = tween(scenery, before, after, share, shown.action?.things);
    if (scenery.layout === "bench") reachOut(scenery, poses, before, after, share);
    return poses;
  };
  if (blend === 1 || previous.disturbances === frame.disturbances) return during(stage);
  return tween(scenery, during({ ...stage, frame: previous, blend: 1 }), during(stage), blend);
}

/** How far `share` has come between two of its values. */
const part = (share: number, from: number, to: number): number =>
  easeInOut(clamp((share - from) / (to - from), 0, 1));

/** `named` are the things that the action is about. */
export function tween(
  { things, layout }: ProblemScenery,
  from: Pose[],
  to: Pose[],
  share: number,
  named: number[] = [],
): Moving[] {
  if (share === 0) return from.map((pose) => ({ ...pose, stride: 0, presence: 1 }));
  const [eased, isUnderway] = [easeInOut(share), share < 1];
  const starts = new Map<number, Pose[]>();
  for (const pose of from) starts.set(pose.piece.thing, [...(starts.get(pose.piece.thing) ?? []), pose]);
  // By holder: where it starts and ends, and where it is.
  const carriers = new Map<number | null, [Pose, Pose, Moving]>();
  const poses = to.map((end): Moving => {
    const { thing, holder } = end.piece;
    const own = starts.get(thing) ?? [];
    const start = own.find(({ piece }) => piece.holder === holder) ?? own[0] ?? end;
    const [at, distance] = [between(start, end, eased), Math.hypot(end.x - start.x, end.y - start.y)];
    const pose = {
      ...(eased < 0.5 ? start : end),
      ...at,
      scale: lerp(start.scale, end.scale, eased),
      isDouble: end.isDouble,
      facing: lerp(start.facing, end.facing, part(share, 0, 0.25)),
      stride: 0,
      presence: own.length > 0 ? 1 : part(share, 0.3, 1),
    };
    const [{ role, sprite } = { role: "piece", sprite: null }, carrier] = [
      things[thing],
      carriers.get(holder),
    ];
    if (isUnderway && start.piece.holder !== holder) {
      pose.stride = 1 + distance * eased;
      // What is handed over, and what flies, goes in an arc.
      if (layout === "bench") Object.assign(pose, over(from, start, end, share, pegHeight(things)));
      else if (layout === "map" && (role !== "mover" || sprite === "plane"))
        pose.y -= Math.min(60, distance / 3) * Math.sin(Math.PI * eased);
    } else if (carrier) {
      // A load turns with its carrier, but two hands keep their sides.
      const [first, last, now] = carrier;
      const side = ({ facing }: Pose): number =>
        BODIES[things[holder ?? -1]?.sprite ?? "crate"].hasTwoHands ? 1 : facing;
      const across = lerp(side(first) * (start.x - first.x), side(last) * (end.x - last.x), eased);
      Object.assign(pose, {
        x: now.x + side(now) * across,
        y: now.y + lerp(start.y - first.y, end.y - last.y, eased),
      });
    } else if (role === "mover" && layout === "map" && named.includes(thing)) {
      // It steps up to whatever it is dealing with.
      pose.x += 7 * Math.sin(Math.PI * eased);
    }
    carriers.set(thing, [start, end, pose]);
    return pose;
  });
  for (const start of from.filter(({ piece }) => !carriers.has(piece.thing)))
    poses.push({ ...start, stride: 0, presence: 1 - part(share, 0.3, 1) });
  // Whatever is on its way passes in front, and so does what it holds.
  const front = new Set<number | null>();
  for (const { stride, piece } of poses) if (stride > 0 || front.has(piece.holder)) front.add(piece.thing);
  const shown = poses.filter(({ presence }) => presence > 0);
  return [
    ...shown.filter(({ piece }) => !front.has(piece.thing)),
    ...shown.filter(({ piece }) => front.has(piece.thing)),
  ];
}

/** Up, across whatever stands between, and down. */
function over(others: Pose[], start: Pose, end: Pose, share: number, peg: number): Point {
  const isInTheWay = ({ x, piece }: Pose): boolean =>
    piece.manner === "on" && (x - start.x) * (x - end.x) < 0;
  const tops = others.filter(isInTheWay).map(({ y, scale }) => y - scale * BODIES.block.height);
  const floor = Math.max(...others.map(({ y }) => y));
  const top = Math.min(start.y, end.y, floor - peg * start.scale, ...tops) - 12;
  const y = share < 0.5 ? lerp(start.y, top, part(share, 0, 0.35)) : lerp(top, end.y, part(share, 0.65, 1));
  return { x: lerp(start.x, end.x, part(share, 0.25, 0.75)), y };
}

/** A hand goes out to the block that it takes or puts down, across and then down, and comes back the same way. */
export function reachOut(
  { things }: ProblemScenery,
  poses: Moving[],
  from: Pose[],
  to: Pose[],
  share: number,
): void {
  const isHand = (thing: number | null): boolean => things[thing ?? -1]?.sprite === "claw";
  for (const load of poses.filter(({ stride }) => stride > 0)) {
    const [start, end] = [from, to].map((all) => all.find(({ piece }) => piece.thing === load.piece.thing));
    if (!start || !end || isHand(start.piece.holder) === isHand(end.piece.holder)) continue;
    const isTaken = isHand(end.piece.holder);
    const [held, free] = isTaken ? [end, start] : [start, end];
    const hand = poses.find(({ piece }) => piece.thing === held.piece.holder);
    const out = 1 - Math.abs(2 * share - 1);
    const [dx, dy] = [(free.x - held.x) * part(out, 0, 0.55), (free.y - held.y) * part(out, 0.35, 0.95)];
    if (hand) Object.assign(hand, { x: hand.x + dx, y: hand.y + dy });
    const { x, y, scale } = share > 0.5 === isTaken ? { ...held, x: held.x + dx, y: held.y + dy } : free;
    Object.assign(load, { x, y, scale });
  }
}
