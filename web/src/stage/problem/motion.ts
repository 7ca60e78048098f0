// The poses between two scenes.

import type { PictureScene } from "../../generated/PictureScene";
import type { ProblemFrame } from "../../generated/ProblemFrame";
import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Scene } from "../painter";
import { between, easeInOut, lerp } from "../shapes";
import { type Pose, posesOf } from "./poses";

export type ProblemScene = Scene<ProblemScenery, ProblemFrame>;

export interface Moving extends Pose {
  /** -1 while it heads left. */
  facing: number;
  /** How far it has come, while it is on its way. */
  stride: number;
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

export function moving(scene: ProblemScene): Moving[] {
  const { scenery, previous, frame, blend } = scene;
  const during = (shown: ProblemScene): Moving[] => {
    const {
      shown: { scene: from },
      to,
      share,
    } = passage(shown);
    return tween(scenery, posesOf(scenery, from), posesOf(scenery, to), share);
  };
  if (blend === 1 || previous.disturbances === frame.disturbances) return during(scene);
  return tween(scenery, during({ ...scene, frame: previous, blend: 1 }), during(scene), blend);
}

function tween({ things, layout }: ProblemScenery, from: Pose[], to: Pose[], share: number): Moving[] {
  const eased = easeInOut(share);
  const starts = new Map<number, Pose[]>();
  for (const pose of from) starts.set(pose.piece.thing, [...(starts.get(pose.piece.thing) ?? []), pose]);
  const rises = new Map<number | null, number>();
  const poses = to.map((end): Moving => {
    const { thing, holder } = end.piece;
    const own = starts.get(thing) ?? [];
    const start = own.find(({ piece }) => piece.holder === holder) ?? own[0] ?? end;
    const [at, isLeaving] = [between(start, end, eased), start.piece.holder !== holder];
    const distance = Math.hypot(end.x - start.x, end.y - start.y);
    const { role, sprite } = things[thing] ?? {};
    // What is handed over, and what flies, goes in an arc, with all that it holds.
    const isLifted = isLeaving && layout !== "grid" && (role !== "mover" || sprite === "plane");
    const rise = isLifted ? Math.min(60, distance / 3) * Math.sin(Math.PI * eased) : (rises.get(holder) ?? 0);
    rises.set(thing, rise);
    const isOnItsWay = isLeaving && share > 0 && share < 1;
    return {
      ...(eased < 0.5 ? start : end),
      x: at.x,
      y: at.y - rise,
      scale: lerp(start.scale, end.scale, eased),
      isDouble: share === 0 ? start.isDouble : end.isDouble,
      facing: isOnItsWay && role === "mover" && end.x < start.x - 1 ? -1 : 1,
      stride: isOnItsWay ? 1 + distance * eased : 0,
    };
  });
  // Whatever is on its way passes in front, and so does what it holds.
  const isInFront = ({ stride, piece }: Moving): boolean =>
    stride > 0 || poses.some((it) => it.stride > 0 && it.piece.thing === piece.holder);
  return share === 0 ? poses : [...poses.filter((it) => !isInFront(it)), ...poses.filter(isInFront)];
}
