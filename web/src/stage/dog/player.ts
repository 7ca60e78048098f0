// The player: a child in dungarees. Poses and drawing follow the dog's conventions.

import type { DogPlayerPose } from "../../generated/DogPlayerPose";
import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { between, box, clamp, line, oval, shape } from "../shapes";
import { bend, blink, hinged, limb, turned, wave } from "./rig";

type Context = CanvasRenderingContext2D;

const standing = {
  hipX: 0,
  hipY: -68,
  lean: 0,
  nod: 0,
  ponytail: 0,
  handX: -14,
  handY: -66,
  farHandX: 24,
  farHandY: -68,
  footX: -13,
  footY: 0,
  farFootX: 15,
  farFootY: 0,
  // From 0 to 1.
  cheer: 0,
  eyesShut: 0,
};

export type PlayerRig = typeof standing;

/** The world knows only of standing. A player with no game sits, and one who keeps the ball holds it high. */
export type PlayerPose = DogPlayerPose | "sit" | "withhold";

const poses: Record<PlayerPose, (time: number, ticks: number) => Partial<PlayerRig>> = {
  stand: (time) => ({ hipY: -68 + wave(time, 50), ponytail: 0.08 * wave(time, 50, 0.2) }),
  sit: (time) => ({
    hipX: -14,
    hipY: -13,
    lean: -0.14 + 0.015 * wave(time, 50),
    nod: 0.08,
    handX: 8,
    handY: -40,
    farHandX: 22,
    farHandY: -40,
    footX: 24,
    farFootX: 42,
  }),
  withhold: () => ({ handX: -56, handY: -158, farHandX: 44, farHandY: -112, lean: -0.08 }),
  run: (time) => ({
    hipY: -66 - 3 * wave(time, 7.5, 0.125),
    lean: 0.16,
    nod: -0.1,
    ponytail: 0.6 + 0.3 * wave(time, 7.5, 0.4),
    handX: 8 - 28 * wave(time, 15),
    handY: -82 + 8 * wave(time, 15),
    farHandX: 18 + 28 * wave(time, 15),
    farHandY: -82 - 8 * wave(time, 15),
    footX: 32 * wave(time, 15),
    footY: -Math.max(0, 7 + 16 * wave(time, 15, -0.3)),
    farFootX: -32 * wave(time, 15),
    farFootY: -Math.max(0, 7 - 16 * wave(time, 15, -0.3)),
    cheer: 0.5,
  }),
  "wind-up": (_, ticks) => {
    const swing = clamp((ticks - 7.5) / 2.5, 0, 1);
    return {
      hipX: -8 + 10 * swing,
      hipY: -65,
      lean: -0.25 + 0.3 * swing,
      ponytail: -0.2,
      handX: -74 + 44 * swing,
      handY: -134 - 34 * swing,
      farHandX: 42,
      farHandY: -128 + 20 * swing,
      footX: -24,
      farFootX: 28,
      farFootY: -14 * (1 - swing),
    };
  },
  "follow-through": (_, ticks) => ({
    hipX: 8,
    hipY: -64,
    lean: 0.32,
    nod: -0.4,
    ponytail: 0.9,
    handX: 68,
    handY: -104 - 80 * clamp(1 - ticks / 6, 0, 1),
    farHandX: -18,
    farHandY: -86,
    footX: -40,
    footY: -16,
    farFootX: 24,
    cheer: 1,
  }),
  reach: (time) => ({
    hipY: -64 + 2 * wave(time, 12),
    nod: -0.3,
    handX: 44,
    handY: -128,
    farHandX: 54,
    farHandY: -146,
    footX: -18,
    farFootX: 18,
    cheer: 1,
  }),
  stoop: () => ({
    hipX: -14,
    hipY: -42,
    lean: 0.95,
    nod: -0.55,
    handX: 42,
    handY: -18,
    farHandX: 20,
    farHandY: -40,
    footX: -22,
  }),
};

const carrying = { handX: 26, handY: -86 };

export function playerRig(pose: PlayerPose, ticks: number, time: number, hasBall: boolean): PlayerRig {
  return { ...standing, eyesShut: blink(time, 137), ...(hasBall && carrying), ...poses[pose](time, ticks) };
}

/** Where the player holds a ball. */
export const handOf = (rig: PlayerRig): Point => ({ x: rig.handX + 4, y: rig.handY - 9 });

const skin = mix(palette.skin, palette.wood, 0.4);
const hair = mix(palette.bark, palette.ink, 0.55);
const near = (colour: string): string => colour;
const far = (colour: string): string => mix(colour, palette.ink, 0.16);

export function paintPlayer(context: Context, rig: PlayerRig, paintLoad: ((at: Point) => void) | null): void {
  const hip = { x: rig.hipX, y: rig.hipY };
  const onTrunk = (x: number, y: number): Point => turned(hip, rig.lean, { x, y });
  paintArm(context, onTrunk(11, -45), { x: rig.farHandX, y: rig.farHandY }, far);
  paintLeg(context, onTrunk(7, 0), { x: rig.farFootX, y: rig.farFootY - 2 }, far);
  paintLeg(context, onTrunk(-7, 0), { x: rig.footX, y: rig.footY }, near);
  hinged(context, hip, rig.lean, () => {
    box(context, palette.yellow, -19, -57, 38, 50, [16, 16, 0, 0]);
    shape(context, palette.blue, "M-19 -18Q-8 -18 -8 -38H15Q15 -22 19 -18V0Q19 10 8 10H-8Q-19 10 -19 0z");
    line(context, palette.blue, 4.5, "M-4 -36L-6 -53M12 -36L11 -52");
    box(context, palette.navy, -2, -28, 13, 11, [1, 1, 5, 5]);
  });
  hinged(context, onTrunk(2, -56), rig.lean + rig.nod, () => paintHead(context, rig));
  paintLoad?.(handOf(rig));
  paintArm(context, onTrunk(-9, -44), { x: rig.handX, y: rig.handY }, near);
}

function paintArm(context: Context, shoulder: Point, hand: Point, lit: typeof near): void {
  const elbow = bend(shoulder, hand, -50);
  limb(context, lit(skin), 10, [shoulder, elbow, hand]);
  limb(context, lit(palette.yellow), 15, [shoulder, between(shoulder, elbow, 0.55)]);
  oval(context, lit(skin), hand.x, hand.y, 7.5);
}

function paintLeg(context: Context, hip: Point, foot: Point, lit: typeof near): void {
  const ankle = { x: foot.x, y: foot.y - 13 };
  const knee = bend(hip, ankle, 54.5);
  limb(context, lit(palette.blue), 18, [hip, knee, between(knee, ankle, 0.85)]);
  hinged(context, ankle, (foot.x * foot.y) / 900, () => {
    shape(context, lit(palette.red), "M-9 0H7Q20 2 20 10H-9z");
    line(context, lit(palette.white), 4, "M-8 11H19");
  });
}

/** The origin is the neck. */
function paintHead(context: Context, rig: PlayerRig): void {
  hinged(context, { x: -23, y: -34 }, rig.ponytail, () => {
    shape(context, hair, "M2 -4C-20 -14 -28 10 -22 32C-8 26 -2 14 2 4z");
    oval(context, palette.yellow, -3, 0, 4, 7);
  });
  oval(context, hair, -2, -27, 27, 26);
  oval(context, skin, 4, -23, 24, 24);
  shape(context, hair, "M-22 -20Q-9 -22 -7 -36Q10 -32 26 -38L10 -50L-20 -42z");
  oval(context, skin, -15, -19, 5.5, 6.5);
  oval(context, mix(skin, palette.red, 0.35), -1, -14, 5, 3.5);
  for (const x of [5, 20]) oval(context, palette.ink, x, -24, 2.7, 3.7 - 2.8 * rig.eyesShut);
  shape(context, mix(palette.red, palette.ink, 0.55), `M7 -14Q13 -11 20 -15Q15 ${-6 + 6 * rig.cheer} 7 -14z`);
  shape(context, palette.red, "M-28 -34C-30 -66 24 -68 27 -39z");
  line(context, mix(palette.red, palette.ink, 0.2), 6, "M8 -39Q28 -43 42 -38");
}
