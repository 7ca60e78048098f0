// The things that burn, swing, open or can be taken.

import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { box, line, oval, placed, shadow, shape } from "../shapes";
import {
  ARMOURY_DOOR,
  BELL,
  BENCH,
  BRAZIER,
  type Context,
  type GuardScene,
  HOOK,
  posed,
  POST_HEIGHT,
  POSTS,
  POT,
  turned,
} from "./layout";
import { brightness, flicker, moonlight } from "./light";
import { arch } from "./masonry";

/** Something that stands on the ground, and is painted in the order of its depth. */
export interface Standing {
  at: Point;
  paint(): void;
}

export function paintFlame(context: Context, at: Point, size: number, time: number, key: number): void {
  const [lean, height] = [flicker(time * 1.3, key) * 5, 34 + flicker(time * 1.7, key + 9) * 4];
  const tongue = `M0 2c-17 0 -15 -18 ${lean} ${-height}C9 -20 20 2 0 2z`;
  posed(context, at, size, 1, () => {
    oval(context, "rgb(247 203 71 / 0.2)", 0, -12, 25);
    shape(context, mix(palette.orange, palette.red, 0.3), tongue);
    context.scale(0.68, 0.68);
    shape(context, palette.yellow, tongue);
    context.scale(0.5, 0.5);
    shape(context, palette.cream, tongue);
  });
}

/** Smoke or steam, rising from the origin. */
function paintWisps(context: Context, time: number, strength: number): void {
  for (let puff = 0; puff < 3; puff++) {
    const age = (Math.max(0, time) / 22 + puff / 3) % 1;
    const colour = `rgb(228 232 236 / ${strength * Math.sin(age * Math.PI)})`;
    oval(context, colour, Math.sin(age * 5 + puff) * 6, -4 - age * 40, 4 + age * 6);
  }
}

/** From its butt, upwards. */
export function paintSpear(context: Context, length: number): void {
  line(context, palette.tan, 4.5, `M0 0V${-length}`);
  shape(context, palette.white, `M0 ${-length - 24}q11 17 0 27q-11 -10 0 -27z`);
  line(context, palette.red, 4, `M-4 ${4 - length}h8`);
}

/** Hanging from the origin. */
export function paintKey(context: Context): void {
  const outline = "M0 0a6 6 0 1 0 0.1 0M0 12v20h7m-7 -7h6";
  line(context, palette.ink, 7.5, outline);
  line(context, palette.yellow, 4, outline);
}

function paintTorch(context: Context, scene: GuardScene, place: number): void {
  const [glow, blownAt] = [brightness(scene, place), scene.frame.blownAt[place] ?? null];
  shadow(context, 0, 0, 14);
  line(
    context,
    mix(mix(palette.wood, palette.slate, 0.4), palette.bark, glow),
    6,
    `M0 0V${14 - POST_HEIGHT}`,
  );
  box(context, palette.ink, -8, -6, 16, 8, 3);
  context.translate(0, -POST_HEIGHT);
  if (glow > 0) paintFlame(context, { x: 0, y: 0 }, glow, scene.time, place);
  else paintWisps(context, scene.time + place * 5, 0.55);
  shape(context, palette.ink, "M-12 0h24l-7 17h-10z");
  line(context, mix(palette.stone, palette.slate, glow), 3, "M-12 0h24");
  const age = blownAt === null ? 1 : (scene.time - blownAt) / 9;
  if (age < 0 || age >= 1) return;
  const gust = `M${age * 110 - 100} -16h56q15 0 15 -10t-13 -7m-46 30h70q12 0 12 9t-11 6`;
  line(context, `rgb(255 255 255 / ${Math.sin(age * Math.PI)})`, 4, gust);
}

function paintBrazier(context: Context, time: number): void {
  shadow(context, 0, 0, 26);
  line(context, palette.ink, 5, "M-19 0l11 -28m27 28l-11 -28M0 4v-30");
  paintFlame(context, { x: -11, y: -42 }, 0.8, time, 11);
  paintFlame(context, { x: 11, y: -42 }, 0.85, time, 12);
  paintFlame(context, { x: 0, y: -42 }, 1.2, time, 13);
  shape(context, palette.ink, "M-26 -43h52q-3 22 -26 22t-26 -22z");
  line(context, palette.slate, 4, "M-26 -43h52");
}

function paintPot(context: Context, time: number): void {
  shadow(context, 0, 0, 30);
  line(context, palette.bark, 6, "M-18 1l36 -5m-36 0l36 5");
  paintFlame(context, { x: -8, y: -3 }, 0.5, time, 14);
  paintFlame(context, { x: 8, y: -3 }, 0.5, time, 15);
  line(context, palette.ink, 4, "M-26 0l7 -26m33 0l12 26");
  shape(context, palette.ink, "M-22 -44q-12 31 22 31t22 -31z");
  oval(context, palette.slate, 0, -44, 25, 8);
  oval(context, palette.orange, 0, -44, 20, 5);
  placed(context, { x: 0, y: -46 }, () => paintWisps(context, time, 0.5));
}

function paintBench(context: Context): void {
  shadow(context, 0, 0, 52, 9);
  line(context, mix(palette.bark, palette.ink, 0.4), 6, "M-36 0v-54m72 54v-54");
  box(context, palette.bark, -46, -54, 92, 13, 4);
  box(context, mix(palette.bark, palette.wood, 0.45), -48, -28, 96, 12, 4);
}

export function propsOf(context: Context, scene: GuardScene): Standing[] {
  const standing = (at: Point, paint: () => void): Standing => ({
    at,
    paint: () => placed(context, at, paint),
  });
  return [
    ...scene.scenery.places.map(({ name }, place) =>
      standing(POSTS[name], () => paintTorch(context, scene, place)),
    ),
    standing(BRAZIER, () => paintBrazier(context, scene.time)),
    standing(BENCH, () => paintBench(context)),
    standing(POT, () => paintPot(context, scene.time)),
  ];
}

function paintBell(context: Context, { frame, time }: GuardScene): void {
  const swing = frame.pose === "ring" ? Math.sin(time * 0.9) : 0;
  line(context, palette.sand, 3, `M160 ${BELL.y + 18}V${282 + swing * 10}`);
  line(context, palette.red, 7, `M160 ${268 + swing * 10}v16`);
  turned(context, BELL.x, BELL.y, swing * 0.4, () => {
    oval(context, palette.tan, -swing * 9, 49, 6);
    shape(context, palette.yellow, "M0 2c-20 0 -15 28 -25 40v4h50v-4c-10 -12 -5 -40 -25 -40z");
    line(context, palette.tan, 3, "M-21 39h42M0 2v-6");
  });
  if (frame.pose !== "ring") return;
  for (const side of [-1, 1]) {
    posed(context, { x: BELL.x, y: BELL.y + 28 }, 1 + ((time / 5) % 1) * 0.3, side, () =>
      line(context, palette.cream, 5, "M58 -16q10 16 0 32m16 -44q17 28 0 56"),
    );
  }
}

function paintArmouryDoor(context: Context, scene: GuardScene): void {
  const { locked, hasSpear } = scene.frame;
  const timber = mix(palette.wood, moonlight(scene)(palette.wood), 0.4);
  shape(context, locked ? timber : palette.night, arch(0, 0, 58, 85));
  if (locked) {
    line(context, palette.bark, 2, "M-14 -1v-78M0 -1v-82M14 -1v-78");
    line(context, palette.ink, 6, "M-27 -42h54");
    line(context, palette.white, 4.5, "M-8 -44v-7a8 8 0 0 1 16 0v7");
    box(context, palette.yellow, -14, -46, 28, 23, 5);
    line(context, palette.ink, 4, "M0 -38v7");
    return;
  }
  line(context, palette.bark, 4, "M-26 -28h52");
  if (!hasSpear) turned(context, -9, -3, 0.16, () => paintSpear(context, 54));
  shape(context, timber, "M29 0l17 9v-72q-5 -9 -17 -5z");
}

/** What hangs on the walls. */
export function paintFittings(context: Context, scene: GuardScene): void {
  paintBell(context, scene);
  placed(context, ARMOURY_DOOR, () => paintArmouryDoor(context, scene));
  if (scene.frame.keyOnHook) placed(context, HOOK, () => paintKey(context));
}
