// Deaths, misses, disarmings and escapes. Each peaks at the end of its tick, where a paused
// timeline rests, and a death lingers through the next.

import type { SpyDeath } from "../../generated/SpyDeath";
import type { Point } from "../painter";
import { palette } from "../palette";
import { box, clamp, lerp, line, oval, placed, scatter } from "../shapes";
import { type Art, type Context, disc, draw, write } from "./art";
import { tableSpot, trapSpot } from "./contents";
import { COSTUMES } from "./costumes";
import { paintHead } from "./figure";
import { TICK, TRAPS } from "./icons";
import {
  during,
  emphasis,
  groundLevel,
  IMPACT,
  inRoom,
  progress,
  ROOM,
  shifted,
  SIDES,
  stand,
} from "./layout";
import type { Side, SpyScene } from "./layout";
import { hasEscaped } from "./pose";

const { ink, slate, stone, white, sky, blue, yellow, orange, red } = palette;

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, at) => {
    const [angle, reach] = [(at * Math.PI) / points, at % 2 ? inner : outer * (0.85 + 0.3 * scatter(at))];
    return `${Math.sin(angle) * reach} ${-Math.cos(angle) * reach}`;
  });
  return `M${corners.join("L")}z`;
}

const BLAST: Art = [
  [red, star(11, 56, 36)],
  [orange, star(9, 44, 29)],
  [yellow, star(7, 33, 22)],
];
const SPLASH: Art = [
  [
    blue,
    "M-12 -52h24q2 50 18 62q10 -22 24 -16q-10 8 -8 24q12 -4 16 6l-12 10h-100l-12 -10q4 -10 16 -6q2 -16 -8 -24q14 -6 24 16q16 -12 18 -62z",
  ],
  [sky, "M-5 -46q-2 40 -16 62M6 -40q2 34 14 56M-40 28h20M18 28h22", 3],
];
const KNOCK: Art = [
  [orange, star(8, 43, 26)],
  [yellow, star(8, 36, 21)],
];
const ENDS = {
  bomb: { word: "BOOM!", burst: BLAST, debris: slate },
  bucket: { word: "SPLASH!", burst: SPLASH, debris: blue },
  mallet: { word: "BONK!", burst: KNOCK, debris: yellow },
};
const GHOST: Art = [
  [white, "M-13 20v-27a13 13 0 0 1 26 0v27l-6 -5l-7 5l-7 -5z"],
  [ink, `M-8 -9l5 5m0 -5l-5 5M3 -9l5 5m0 -5l-5 5${disc(0, 4, 2, 2.5)}`, 1.6],
];
const WHEEL: Art = [
  [ink, disc(0, 0, 11)],
  [stone, disc(0, 0, 6)],
  [ink, "M-6 0h12M0 -6v12", 1.5],
];

function shout(context: Context, scene: SpyScene, word: string, at: Point, grown: number): void {
  if (scene.thumbnail) return;
  placed(context, at, () => {
    context.rotate(-0.1);
    context.scale(grown, grown);
    write(context, word, { x: 0, y: 0 }, { size: Math.max(24, 14 / scene.scale), ink: white, halo: ink });
  });
}

/** `age` is 0 at the impact, 1 at the end of that tick, and 2 at the end of the next. */
function paintDeath(context: Context, scene: SpyScene, side: Side, death: SpyDeath, age: number): void {
  const { word, burst, debris } = ENDS[death.trap ?? "mallet"];
  const size = emphasis(scene);
  const at = shifted(stand(scene.scenery, death.room, side), 0, -34 * size);
  const swell = age < 1 ? 1 - (1 - age) ** 4 : clamp(3 - 2 * age, 0, 1);
  draw(context, burst, at, { size: swell * size });
  for (let bit = 0; bit < 9; bit++) {
    const [angle, reach] = [-0.4 * bit, (30 + 26 * age + 14 * scatter(bit)) * size];
    oval(context, debris, at.x + Math.cos(angle) * reach, at.y + Math.sin(angle) * reach, 4 * swell * size);
  }
  if (death.trap === "bucket") {
    draw(context, TRAPS.bucket, shifted(at, 0, -58 * size), { size: swell * size, turn: 3, inked: true });
  }
  const risen = Math.max(0, age - 1);
  const ghost = shifted(at, 6 * Math.sin(risen * 6), -46 * risen);
  const left = size * clamp((2 - age) * 4, 0, 1);
  draw(context, GHOST, ghost, { size: left, inked: true });
  draw(context, COSTUMES[side].hat, shifted(ghost, 0, -5 * Math.min(1, age)), {
    size: left,
    turn: -0.25,
    inked: true,
  });
  shout(context, scene, word, shifted(at, 0, 38 * size), swell);
}

function paintDeed(context: Context, scene: SpyScene, side: Side): void {
  const { deed, room, death } = scene.frame.spies[side];
  const after = during(scene, IMPACT, 0.7);
  if (after === 0) return;
  const size = after * emphasis(scene);
  if (deed.type === "attacked" && !deed.hit) {
    shout(
      context,
      scene,
      "MISS!",
      inRoom(scene.scenery, death?.room ?? room, ROOM.middle, ROOM.floor + 8),
      after,
    );
  } else if (deed.type === "disarmed") {
    const at = trapSpot(scene, room);
    draw(context, TRAPS[deed.trap], at, { size: 0.8, turn: 1.5 * after, inked: true });
    draw(context, TICK, shifted(at, 14, -6), { size });
  } else if (deed.type === "picked-up") {
    const { x, y } = tableSpot(scene, room);
    const twinkle = 10 * Math.sin(Math.PI * during(scene, IMPACT, 1));
    if (twinkle > 1)
      line(context, white, 3, `M${x - twinkle} ${y}h${2 * twinkle}M${x} ${y - twinkle}v${2 * twinkle}`);
  }
}

/** The exit swings open on daylight. It is painted behind the spies. */
export function paintOpenExit(context: Context, scene: SpyScene): void {
  if (!SIDES.some((side) => hasEscaped(scene, side))) return;
  const open = scene.frame.ticks_since_outcome > 0 ? 1 : during(scene, 0, IMPACT);
  const { x, y } = inRoom(scene.scenery, scene.scenery.exit, ROOM.middle, ROOM.floor);
  box(context, yellow, x - 21, y - 72, 38 * open, 72);
}

/** Whoever has escaped drives off, towards the longer stretch of road. */
function paintGetaway(context: Context, scene: SpyScene): void {
  const { scenery, frame } = scene;
  const riders = SIDES.filter((side) => hasEscaped(scene, side));
  const [driver] = riders;
  if (driver === undefined || frame.ticks_since_outcome === 0) return;
  const door = inRoom(scenery, scenery.exit, ROOM.middle).x;
  const road = scenery.columns * ROOM.width;
  const facing = door < road / 2 ? 1 : -1;
  const gone = ((frame.ticks_since_outcome - 1 + progress(scene)) / 4) ** 2.5;
  const x = lerp(door, door + facing * road * 1.3, gone);
  placed(context, { x, y: groundLevel(scenery) + 38 }, () => {
    context.scale(facing * emphasis(scene), emphasis(scene));
    for (let puff = 1; puff < 4; puff++) {
      const drift = puff + ((scene.time * 2) % 1);
      oval(context, `${white}b0`, -46 - 15 * drift, -12 - 3 * drift, 2 + 2 * drift);
    }
    riders.forEach((side, seat) => {
      paintHead(context, COSTUMES[side], { x: -2 - 27 * seat, y: -32 });
    });
    const car: Art = [
      [sky, "M22 -32l-5 -17h4l11 17z"],
      [COSTUMES[driver].accent, "M-54 -9v-14q0 -10 12 -10h70q28 2 30 16v8z"],
      [COSTUMES[driver].coat, "M-50 -23h96", 3],
      [yellow, disc(54, -19, 3.5)],
    ];
    draw(context, car, { x: 0, y: 0 }, { inked: true });
    for (const axle of [-32, 34]) draw(context, WHEEL, { x: axle, y: -10 }, { turn: gone * 60 });
  });
}

/** Painted behind the spies, so that a survivor is never hidden. */
export function paintDeaths(context: Context, scene: SpyScene): void {
  const { frame, previous } = scene;
  for (const side of SIDES) {
    const [earlier, death] = [previous.spies[side].death, frame.spies[side].death];
    if (earlier && previous !== frame) paintDeath(context, scene, side, earlier, 1 + progress(scene));
    if (death && progress(scene) >= IMPACT) paintDeath(context, scene, side, death, during(scene, IMPACT, 1));
  }
}

export function paintDeeds(context: Context, scene: SpyScene): void {
  for (const side of SIDES) paintDeed(context, scene, side);
  paintGetaway(context, scene);
}
