// The guard. He is drawn facing right, with the origin between his feet.

import type { GuardPose } from "../../generated/GuardPose";
import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { between, box, easeInOut, lerp, line, oval, placed, shadow, shape } from "../shapes";
import {
  BELL,
  BRAZIER,
  type Context,
  guardAt,
  type GuardScene,
  HOOK,
  moved,
  posed,
  POSTS,
  POT,
  turned,
} from "./layout";
import { paintFlame, paintKey, paintSpear } from "./props";

export const GUARD_HEIGHT = 122;
const MAIL = mix(palette.stone, palette.slate, 0.3);

interface Stance {
  /** Of the whole body, forwards. */
  lean: number;
  /** Of the head, downwards. */
  nod: number;
  /** How far the legs swing. */
  stride: number;
  /** From 0, standing, to 1, on the bench. */
  sitting: number;
  /** The far hand holds the lantern, and the near one does the work. */
  far: Point;
  near: Point;
}

function stanceOf(pose: GuardPose, time: number): Stance {
  const usual = { lean: 0, nod: 0, stride: 0, sitting: 0, far: { x: 33, y: -58 }, near: { x: -24, y: -46 } };
  const beat = Math.sin(time * 0.9);
  const changes: Record<GuardPose, Partial<Stance>> = {
    stand: {},
    walk: { lean: 0.04, stride: 14 },
    run: { lean: 0.2, stride: 23, far: { x: 38, y: -68 }, near: { x: -14, y: -44 } },
    look: { nod: -0.08, far: { x: 40, y: -88 } },
    reach: { lean: 0.14, far: { x: -28, y: -52 }, near: { x: 38, y: -56 + beat * 3 } },
    light: { lean: 0.1, nod: -0.25, far: { x: -28, y: -52 }, near: { x: 38, y: -78 } },
    ring: { nod: -0.25, far: { x: -28, y: -52 }, near: { x: 38, y: -64 + beat * 10 } },
    shout: { lean: 0.14, nod: -0.2, near: { x: -26, y: -84 } },
    eat: { nod: 0.1, far: { x: 30, y: -52 }, near: { x: 17, y: -62 - beat * 9 } },
    doze: { lean: -0.06, nod: 0.32 + Math.sin(time * 0.25) * 0.06, sitting: 1, near: { x: 6, y: -42 } },
  };
  return { ...usual, ...changes[pose] };
}

function blended({ previous, frame, blend, time }: GuardScene): Stance {
  const [from, to, share] = [stanceOf(previous.pose, time), stanceOf(frame.pose, time), easeInOut(blend)];
  const part = (key: "lean" | "nod" | "stride" | "sitting"): number => lerp(from[key], to[key], share);
  return {
    lean: part("lean"),
    nod: part("nod"),
    stride: part("stride"),
    sitting: part("sitting"),
    far: between(from.far, to.far, share),
    near: between(from.near, to.near, share),
  };
}

/** He turns to his work, wherever his lantern points. */
function sideOf({ frame: { pose, place, at, facing }, scenery }: GuardScene): number {
  const name = scenery.places[place]?.name ?? "gate";
  const within = name === "gate" ? BRAZIER : name === "stable" ? HOOK : null;
  const work = { light: POSTS[name], ring: BELL, eat: POT, reach: within ?? moved(at, 1, 0) }[pose as string];
  return (work ? work.x < at.x : facing.x < -150) ? -1 : 1;
}

/** A leg from the hip, with a boot. `phase` is where it is in the stride. */
export function paintLeg(
  context: Context,
  cloth: string,
  boot: string,
  x: number,
  phase: number,
  stride: number,
): void {
  const foot = { x: x + Math.sin(phase) * stride, y: -5 - Math.max(0, Math.cos(phase)) * stride * 0.55 };
  line(context, cloth, 10, `M${x} -34Q${(x + foot.x) / 2 + stride * 0.35} -20 ${foot.x} ${foot.y - 3}`);
  line(context, boot, 10, `M${foot.x} ${foot.y - 5}v5h7`);
}

function paintHead(context: Context, { frame: { pose, seesThief }, time }: GuardScene): void {
  oval(context, palette.bark, -7, -14, 13, 14);
  oval(context, palette.skin, 2, -15, 17, 16);
  oval(context, mix(palette.skin, palette.red, 0.3), 18, -13, 5.5);
  if (pose === "doze" || time % 41 > 39.5) line(context, palette.ink, 2, "M5 -19q3 3 7 0");
  else oval(context, palette.ink, 9, -19, seesThief ? 3.2 : 2.4);
  if (pose === "shout") oval(context, palette.ink, 11, -2, 5, 6);
  shape(context, palette.bark, "M15 -10q-9 -2 -16 5q10 5 16 0q4 3 9 -1q-3 -5 -9 -4z");
  shape(context, palette.mist, "M-17 -26q0 -21 18 -21t18 21z");
  shape(context, palette.stone, "M-17 -26q0 -21 18 -21q-10 6 -9 21z");
  line(context, palette.stone, 5.5, "M-23 -25Q1 -29 26 -26");
  shape(context, palette.red, "M2 -46q-4 -16 -23 -8q9 2 9 9q7 -4 14 -1z");
}

function paintLantern(context: Context, at: Point, swing: number): void {
  turned(context, at.x, at.y, swing, () => {
    oval(context, "rgb(247 203 71 / 0.25)", 0, 19, 22);
    line(context, palette.ink, 2.5, "M-5 9q5 -16 10 0");
    box(context, palette.yellow, -8, 10, 16, 18, 3);
    oval(context, palette.white, 0, 20, 3.5, 5.5);
    line(context, palette.ink, 3.5, "M-8 10h16m0 19h-16");
  });
}

function paintArm(context: Context, colour: string, shoulder: number, { x, y }: Point): void {
  line(context, colour, 10, `M${shoulder} -66Q${(shoulder + x) / 2} ${(y - 66) / 2 + 8} ${x} ${y}`);
  oval(context, palette.skin, x, y, 6);
}

function paintBody(context: Context, scene: GuardScene, { nod, far, near }: Stance, swing: number): void {
  const { pose, hasSpear, hasFlame, hasKey } = scene.frame;
  const wields = hasSpear && !hasFlame && ["stand", "walk", "run", "look"].includes(pose);
  // Of what is in the near hand, from upright.
  const carried = wields ? (pose === "run" ? 1.25 : -0.08) : -0.7;
  const tilt = near.x > 0 ? 0.85 : carried;
  if (hasSpear && !wields) turned(context, -4, -18, -0.3, () => paintSpear(context, 100));
  if (pose !== "doze") paintArm(context, palette.slate, Math.sign(far.x) * 8, far);
  shape(context, palette.red, "M-14 -74h26q12 16 10 46q-21 7 -42 0q-2 -30 6 -46z");
  shape(context, palette.yellow, "M5 -67l7 9l-7 9l-7 -9z");
  line(context, palette.bark, 6, "M-18 -42q20 5 38 0");
  box(context, palette.yellow, 3, -44, 8, 8, 2);
  if (hasKey) posed(context, { x: -8, y: -42 }, 0.7, 1, () => paintKey(context));
  turned(context, 0, -70, nod, () => paintHead(context, scene));
  if (pose === "eat") shape(context, palette.cream, `M${far.x - 14} ${far.y - 9}h28q-2 14 -14 14t-14 -14z`);
  else if (pose !== "doze") paintLantern(context, far, swing);
  placed(context, near, () => {
    context.rotate(tilt);
    if (wields) placed(context, { x: 0, y: 42 }, () => paintSpear(context, 112));
    if (pose === "eat") line(context, palette.tan, 4, "M0 4v-16");
    if (!hasFlame || pose === "eat") return;
    line(context, palette.tan, 4.5, "M0 8v-34");
    turned(context, 0, -26, -tilt, () => paintFlame(context, { x: 0, y: 0 }, 0.65, scene.time, 20));
  });
  paintArm(context, MAIL, -7, near);
}

export function paintGuard(context: Context, scene: GuardScene): void {
  const { previous, frame, blend, time } = scene;
  const stance = blended(scene);
  const phase = lerp(previous.strides, frame.strides, blend) / 21;
  posed(context, guardAt(scene), 1, sideOf(scene), () => {
    shadow(context, 0, 0, 27);
    if (frame.pose === "doze") paintLantern(context, { x: 36, y: -30 }, 0);
    context.translate(0, -Math.abs(Math.cos(phase)) * stance.stride * 0.18);
    placed(context, { x: stance.sitting * 13, y: 0 }, () => {
      paintLeg(
        context,
        palette.stone,
        mix(palette.bark, palette.ink, 0.3),
        6,
        phase + Math.PI,
        stance.stride,
      );
      paintLeg(context, palette.mist, palette.bark, -6, phase, stance.stride);
    });
    turned(context, 0, -30 + stance.sitting * 4, stance.lean, () => {
      context.translate(0, 30 + Math.sin(time * 0.25) * 0.8);
      paintBody(context, scene, stance, Math.sin(phase) * stance.stride * 0.014 - stance.lean);
    });
    if (frame.pose === "shout") line(context, palette.white, 4, "M42 -96l16 -10m-13 24h20m-23 14l16 10");
  });
}
