// The end of a round: out through the exit, and away by car.

import { type Art, type Context, draw } from "../art";
import { palette } from "../palette";
import { disc } from "../path";
import { box, lerp, oval, placed } from "../shapes";
import { COSTUMES } from "./costumes";
import { paintHead } from "./figure";
import {
  during,
  emphasis,
  groundLevel,
  IMPACT,
  inRoom,
  progress,
  ROOM,
  SIDES,
  type SpyScene,
} from "./layout";
import { hasEscaped } from "./pose";

const { ink, stone, white, sky, yellow } = palette;

const WHEEL: Art = [
  [ink, disc(0, 0, 11)],
  [stone, disc(0, 0, 6)],
  [ink, "M-6 0h12M0 -6v12", 1.5],
];

/** The exit swings open on daylight. It is painted behind the spies. */
export function paintOpenExit(context: Context, scene: SpyScene): void {
  if (!SIDES.some((side) => hasEscaped(scene, side))) return;
  const open = scene.frame.ticks_since_outcome > 0 ? 1 : during(scene, 0, IMPACT);
  const { x, y } = inRoom(scene.scenery, scene.scenery.exit, ROOM.middle, ROOM.floor);
  box(context, yellow, x - 21, y - 72, 38 * open, 72);
}

/** Whoever has escaped drives off, towards the longer stretch of road. */
export function paintGetaway(context: Context, scene: SpyScene): void {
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
