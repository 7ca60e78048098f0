// Turns what a spy did in a tick into how it stands. Every deed can be read from its last pose,
// because that is what a paused timeline shows.

import type { Art } from "../art";
import type { Point } from "../painter";
import { between, easeInOut, lerp, shifted } from "../shapes";
import { REMOVERS, THINGS, TRAPS } from "./icons";
import { during, IMPACT, inRoom, ladderBetween, progress, rival, ROOM, stand } from "./layout";
import type { Side, SpyScene } from "./layout";

export interface Pose {
  /** Between the feet. */
  at: Point;
  /** 1 to the right, -1 to the left. */
  facing: number;
  /** From -1 to 1. */
  stride: number;
  /** Forwards, in radians. */
  lean: number;
  /** Of the front and back arms: 0 hangs down, and π points up by way of the front. */
  arms: readonly [number, number];
  held?: Art;
  /** The height of the ceiling that it hangs from. */
  rope?: number;
}

function along(path: Point[], share: number): { at: Point; heading: Point } {
  const legs = path.slice(1).map((to, index) => {
    const from = path[index] ?? to;
    return { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  let left = share * legs.reduce((sum, leg) => sum + leg.length, 0);
  for (const { from, to, length } of legs) {
    if (left <= length && length > 0) {
      return { at: between(from, to, left / length), heading: shifted(to, -from.x, -from.y) };
    }
    left -= length;
  }
  return { at: path.at(-1) ?? { x: 0, y: 0 }, heading: { x: 1, y: 0 } };
}

function walking(scene: SpyScene, side: Side, still: Pose): Pose {
  const [from, to] = [scene.previous.spies[side].room, scene.frame.spies[side].room];
  const share = progress(scene);
  if (share === 1) return still;
  const path = [stand(scene.scenery, from, side), ...ladderBetween(scene.scenery, from, to), still.at];
  const { at, heading } = along(path, lerp(share, easeInOut(share), 0.6));
  const stride = Math.sin(share * 4 * Math.PI);
  if (heading.x === 0)
    return { ...still, at, stride: stride / 2, arms: [2.3 + stride / 2, 2.3 - stride / 2] };
  return {
    at: shifted(at, 0, -3 * Math.abs(stride)),
    facing: Math.sign(heading.x),
    stride,
    lean: 0.22 * Math.sin(share * Math.PI),
    arms: [-stride, stride],
  };
}

/** A spy enters the house, and returns from the dead, down a rope. */
function abseiling(scene: SpyScene, side: Side, still: Pose): Pose {
  const drop = (1 - during(scene, IMPACT, 1)) ** 2;
  const rope = inRoom(scene.scenery, scene.frame.spies[side].room, 0, ROOM.wall).y;
  return { ...still, at: shifted(still.at, 0, -46 * drop), stride: 0.5 * drop, arms: [2.1, -0.5], rope };
}

function acting(scene: SpyScene, side: Side, still: Pose): Pose {
  const { deed, room, death } = scene.frame.spies[side];
  const [before, after] = [easeInOut(during(scene, 0, IMPACT)), easeInOut(during(scene, IMPACT, 0.8))];
  const reaching: Pose = { ...still, facing: 1, lean: 0.25 * before, arms: [1.5 * before, -0.5 * before] };
  if (death?.trap) return reaching;
  switch (deed.type) {
    case "moved":
      return walking(scene, side, still);
    case "picked-up": {
      const held = progress(scene) < IMPACT ? undefined : THINGS[deed.thing];
      return {
        ...reaching,
        lean: reaching.lean - 0.33 * after,
        arms: [1.5 * before + 0.4 * after, -0.5],
        held,
      };
    }
    case "disarmed":
      return { ...reaching, held: THINGS[REMOVERS[deed.trap]] };
    case "set-trap":
      return {
        ...reaching,
        lean: 0.4 * before,
        held: progress(scene) < IMPACT ? TRAPS[deed.trap] : undefined,
      };
    case "attacked": {
      const swing = during(scene, 0.22, IMPACT);
      const arm = lerp(3.4 * during(scene, 0, 0.18), deed.hit ? 1.9 : 1.1, swing);
      return { ...still, stride: 0.7, lean: lerp(-0.2, 0.2, swing), arms: [arm, -0.8], held: THINGS.mallet };
    }
    case "escaped": {
      const door = inRoom(scene.scenery, room, ROOM.middle + (side - 0.5) * 10, ROOM.floor);
      return { ...still, at: between(still.at, door, before), arms: [2.1 * after, -2.1 * after] };
    }
    case "failed":
      return { ...still, lean: -0.12 * before, arms: [1.7 * before, -1.7 * before] };
    case "waited":
      return scene.intents[side]?.thinking ? { ...still, lean: -0.08, arms: [2.5, -0.4] } : still;
  }
}

export const hasEscaped = ({ frame }: SpyScene, side: Side): boolean =>
  frame.outcome === "both-escaped" || frame.outcome === (side === 0 ? "white-escaped" : "black-escaped");

/** Null once the spy has left the house. */
export function poseOf(scene: SpyScene, side: Side): Pose | null {
  const { frame, previous } = scene;
  const struck = progress(scene) >= IMPACT;
  const [spy, other] = [frame.spies[side], frame.spies[rival(side)]];
  const isNewRound = frame.round !== previous.round;
  if ((hasEscaped(scene, side) && frame.ticks_since_outcome > 0) || (isNewRound && !struck)) return null;

  const room = spy.death && !struck ? spy.death.room : spy.room;
  const facesRival = side === 1 && (other.death?.room ?? other.room) === room;
  const wentLeft = inRoom(scene.scenery, room).x < inRoom(scene.scenery, previous.spies[side].room).x;
  const sway = Math.sin(scene.time * 1.6 + side * 2);
  const still: Pose = {
    at: stand(scene.scenery, room, side),
    facing: facesRival || (wentLeft && spy.deed.type === "moved") ? -1 : 1,
    stride: 0,
    lean: 0.03 * sway,
    arms: [0.15 + 0.08 * sway, -0.2],
  };
  return isNewRound || (spy.death && struck) ? abseiling(scene, side, still) : acting(scene, side, still);
}
