// The thief and the cat. Both are drawn facing right, with the origin between their feet.

import type { GuardThief } from "../../generated/GuardThief";
import type { GuardThiefPhase } from "../../generated/GuardThiefPhase";
import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { between, clamp, easeInOut, lerp, line, oval, shadow, shape } from "../shapes";
import { paintLeg } from "./guard";
import { type Context, type GuardScene, moved, posed, project, turned, WALL_FOOT, YARD } from "./layout";
import type { Standing } from "./props";

const CLOAK = mix(palette.violet, palette.ink, 0.12);
/** It keeps him clear of the dark ground, on a poor projector too. */
const RIM = mix(palette.violet, palette.white, 0.6);

/** His lean, how far he is crouched, how far and how fast his legs swing, and where his hand is. */
const GAITS: Record<GuardThiefPhase, [number, number, number, number, Point]> = {
  "climb-in": [0, 0, 12, 1.1, { x: 16, y: -92 }],
  sneak: [0.28, 4, 19, 0.5, { x: 30, y: -62 }],
  steal: [0.2, 6, 0, 0, { x: 28, y: -52 }],
  startled: [-0.2, 0, 12, 0, { x: 26, y: -92 }],
  bolt: [0.5, 2, 26, 1.5, { x: -26, y: -58 }],
  hide: [0.3, 20, 0, 0, { x: 20, y: -52 }],
  flee: [0.35, 2, 21, 1, { x: 26, y: -56 }],
  scared: [0.1, 0, 26, 1.5, { x: 24, y: -96 }],
  "climb-out": [0, 0, 12, 1.1, { x: 16, y: -92 }],
  caught: [-0.05, 14, 0, 0, { x: 28, y: -96 }],
};

function paintThief(context: Context, { phase, hasGold }: GuardThief, time: number): void {
  const [lean, crouch, stride, pace, hand] = GAITS[phase];
  const isAlarmed = ["startled", "scared", "caught", "bolt"].includes(phase);
  const fidget = phase === "steal" || phase.startsWith("climb") ? Math.sin(time * 1.3) * 4 : 0;
  context.save();
  context.scale(1, 1 - crouch / 40);
  paintLeg(context, CLOAK, palette.night, 4, time * pace + Math.PI * 1.3, stride);
  paintLeg(context, palette.violet, palette.night, -4, time * pace + Math.PI * 0.3, stride);
  context.restore();
  turned(context, 0, crouch - 30 - Math.abs(Math.cos(time * pace)) * stride * 0.2, lean, () => {
    context.translate(0, 30);
    const hem = -22 - stride * pace * 0.45 + Math.sin(time * pace * 1.5) * 3;
    const cloak = `M10 -68q9 20 5 42l-10 -4l-9 6l-9 -6L${hem} -27Q-16 -46 -11 -68z`;
    const hood = "M21 -80q-2 -21 -22 -21q-12 0 -29 9q10 2 12 10q0 20 20 19q19 0 19 -17z";
    line(context, RIM, 4, cloak + hood);
    shape(context, mix(CLOAK, palette.ink, 0.25), cloak);
    shape(context, CLOAK, hood);
    oval(context, palette.skin, 8, -79, 12, 12);
    line(context, palette.night, 10, "M0 -83h17");
    for (const x of [5, 14]) {
      oval(context, palette.white, x, -83, 3.4, isAlarmed ? 4.4 : 2.6);
      oval(context, palette.night, x + (phase === "hide" ? Math.sin(time * 0.3) * 1.5 : 1), -83, 1.5);
    }
    if (isAlarmed) oval(context, palette.night, 11, -72, 2.6, 3);
    if (hasGold) {
      shape(context, palette.sand, "M-10 -68c-34 -14 -44 34 -16 34q22 0 16 -34l9 -3l-7 -7z");
      oval(context, palette.orange, -25, -50, 9);
      oval(context, palette.yellow, -25, -50, 6.5);
    }
    line(context, CLOAK, 8, `M0 -60Q${hand.x * 0.8} -46 ${hand.x} ${hand.y + fidget}`);
    oval(context, palette.skin, hand.x, hand.y + fidget, 4.5);
    if (phase === "caught") line(context, palette.sand, 3.5, "M-16 -52l31 3m-33 5l33 3m-34 5l34 3");
  });
}

/** He steps up to the treasury's door to pick its lock. */
const footing = ({ at, phase }: GuardThief): Point =>
  phase === "steal" ? moved(project(at), -32, -24) : project(at);

/** Where his feet are. On the rope they are outside the wall. */
function thiefAt({ previous, frame: { thief }, blend, scenery }: GuardScene): Point | null {
  if (!thief) return null;
  const at = between(footing(previous.thief ?? thief), footing(thief), blend);
  const share = clamp((thief.ticks - 1 + blend) / (scenery.climbTicks - 1), 0, 1);
  const outside = { "climb-in": 1 - share, "climb-out": share }[thief.phase as string] ?? 0;
  const hop =
    thief.phase === "startled" ? Math.sin(clamp((thief.ticks + blend) / 4, 0, 1) * Math.PI) * 22 : 0;
  return { x: at.x, y: lerp(at.y, WALL_FOOT + 30, easeInOut(outside)) - hop };
}

export function paintRope(context: Context, { frame: { thief } }: GuardScene): void {
  if (!thief) return;
  const { x } = thief.rope;
  line(context, palette.sand, 4, `M${x + 14} ${YARD.front + 8}q5 40 0 62t6 34`);
  line(context, palette.white, 4, `M${x + 14} ${YARD.front + 12}v-12m-10 6q0 -10 10 -6q10 -4 10 6`);
}

export function thiefOf(context: Context, scene: GuardScene): Standing[] {
  const [{ previous, frame, scenery, time, blend }, at] = [scene, thiefAt(scene)];
  const { thief } = frame;
  if (!thief || !at) return [];
  const step = thief.at.x - (previous.thief?.at.x ?? thief.at.x);
  const facesGuard = ["startled", "hide", "caught"].includes(thief.phase);
  // After a jump there is no last step to go by.
  const purpose = ["flee", "scared"].includes(thief.phase) ? thief.rope.x - thief.at.x : 1;
  const side = (facesGuard ? frame.at.x - thief.at.x : step || purpose) < -1 ? -1 : 1;
  const ticks = thief.ticks + blend;
  const fading: Partial<Record<GuardThiefPhase, number>> = {
    "climb-in": ticks / 4,
    "climb-out": (scenery.climbTicks - ticks) / 4,
    caught: (scenery.caughtTicks - ticks) / 6,
  };
  const paint = (): void =>
    posed(context, at, 1, side, () => {
      context.globalAlpha *= clamp(fading[thief.phase] ?? 1, 0, 1);
      if (!thief.phase.startsWith("climb")) shadow(context, 0, 0, 23);
      paintThief(context, thief, time);
    });
  return [{ at, paint }];
}

function paintCat(context: Context, time: number, isRunning: boolean): void {
  const [fur, stripe] = [palette.white, palette.slate];
  const wave = Math.sin(time * 0.35) * 6;
  shadow(context, 0, 0, 20);
  if (isRunning) {
    const kick = Math.sin(time * 2) * 9;
    line(context, fur, 6, `M-12 -18l${-8 - kick} 15M12 -18l${8 + kick} 15M-16 -22q-14 -2 -18 -20`);
    oval(context, fur, 0, -20, 20, 10);
    context.translate(16, 8);
  } else {
    line(context, fur, 6, `M-10 -4q-20 2 -17 -14t${wave} -16`);
    shape(context, fur, "M-15 0q-4 -24 12 -32h12q7 16 4 32z");
    oval(context, palette.mist, 7, -15, 5, 11);
    line(context, stripe, 2.5, "M-13 -12l7 2m-4 -11l6 3");
  }
  shape(context, fur, "M-8 -40l1 -17l11 9h4l11 -9l1 17q0 13 -14 13t-14 -13z");
  for (const x of [1, 13]) {
    oval(context, palette.grass, x, -40, 3.4);
    oval(context, palette.ink, x, -40, 1.3, 3);
  }
  shape(context, stripe, "M-8 -46l1 -11l10 8zM20 -46l-1 -11l-10 8z");
  shape(context, palette.pink, "M4 -35h6l-3 4z");
}

export function catOf(context: Context, { frame: { cat }, blend, time, scenery }: GuardScene): Standing[] {
  if (!cat) return [];
  const gone = cat.leaving === 0 ? 0 : (cat.leaving - 1 + blend) / scenery.catTicks;
  const landed = clamp((cat.ticks - 1 + blend) / 4, 0, 1);
  const at = project(cat.at);
  const paint = (): void =>
    posed(context, moved(at, gone * 80, (landed ** 2 - 1) * 50), 1, gone > 0 ? 1 : -1, () => {
      context.globalAlpha *= Math.min(landed, 1 - gone ** 2);
      paintCat(context, time, gone > 0);
    });
  return [{ at, paint }];
}
