// Deaths, misses and disarmings. Each peaks at the end of its tick, where a paused
// timeline rests, and a death lingers through the next.

import type { SpyDeath } from "../../generated/SpyDeath";
import { type Art, type Context, draw, write } from "../art";
import { palette } from "../palette";
import { disc } from "../path";
import { clamp, line, oval, placed, scatter, shifted } from "../shapes";
import { tableSpot, trapSpot } from "./contents";
import { COSTUMES } from "./costumes";

import { TICK, TRAPS } from "./icons";
import { during, emphasis, IMPACT, inRoom, progress, ROOM, SIDES, stand } from "./layout";
import type { Side, SpyScene } from "./layout";

const { ink, slate, white, sky, blue, yellow, orange, red } = palette;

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

function shout(context: Context, scene: SpyScene, word: string, room: number, grown: number): void {
  if (scene.thumbnail || grown === 0) return;
  const at = inRoom(scene.scenery, room, ROOM.middle, ROOM.floor + 11);
  placed(context, at, () => {
    context.rotate(-0.1);
    context.scale(grown, grown);
    write(context, word, { x: 0, y: 0 }, { size: Math.max(24, 14 / scene.scale), ink: white, halo: ink });
  });
}

interface Demise {
  side: Side;
  death: SpyDeath;
  /** 0 at the impact, 1 at the end of that tick, and 2 at the end of the next. */
  age: number;
}

const swelling = (age: number): number => (age < 1 ? 1 - (1 - age) ** 4 : clamp(3 - 2 * age, 0, 1));

function demises(scene: SpyScene): Demise[] {
  const { frame, previous } = scene;
  return SIDES.flatMap((side) => {
    const [earlier, death] = [previous.spies[side].death, frame.spies[side].death];
    return [
      ...(earlier && previous !== frame ? [{ side, death: earlier, age: 1 + progress(scene) }] : []),
      ...(death && progress(scene) >= IMPACT ? [{ side, death, age: during(scene, IMPACT, 1) }] : []),
    ];
  });
}

function paintDeath(context: Context, scene: SpyScene, { side, death, age }: Demise): void {
  const { burst, debris } = ENDS[death.trap ?? "mallet"];
  const size = emphasis(scene);
  const at = shifted(stand(scene.scenery, death.room, side), 0, -34 * size);
  const swell = swelling(age);
  draw(context, burst, at, { size: swell * size });
  for (let bit = 0; bit < 9; bit++) {
    const [angle, reach] = [-0.4 * bit, (30 + 26 * age + 14 * scatter(bit)) * size];
    oval(context, debris, at.x + Math.cos(angle) * reach, at.y + Math.sin(angle) * reach, 4 * swell * size);
  }
  if (death.trap === "bucket") {
    draw(context, TRAPS.bucket, shifted(at, 0, -58 * size), { size: swell * size, turn: 3, inked: true });
  }
  const knocked = death.trap ? 0 : (side - 0.5) * 36 * Math.min(1, 2 * age);
  const risen = Math.max(0, age - 1);
  const ghost = shifted(at, 6 * Math.sin(risen * 6) + knocked, -46 * risen);
  const left = size * clamp((2 - age) * 4, 0, 1);
  draw(context, GHOST, ghost, { size: left, inked: true });
  draw(context, COSTUMES[side].hat, shifted(ghost, 0, -5 * Math.min(1, age)), {
    size: left,
    turn: -0.25,
    inked: true,
  });
}

function paintDeed(context: Context, scene: SpyScene, side: Side): void {
  const { deed, room } = scene.frame.spies[side];
  const after = during(scene, IMPACT, 0.7);
  if (after === 0) return;
  const size = after * emphasis(scene);
  if (deed.type === "attacked") {
    // A death in the same step has the last word.
    if (!scene.frame.spies.some((spy) => spy.death)) shout(context, scene, "MISS!", room, after);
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

/** Painted behind the spies, so that a survivor is never hidden. */
export function paintDeaths(context: Context, scene: SpyScene): void {
  for (const demise of demises(scene)) paintDeath(context, scene, demise);
}

export function paintDeeds(context: Context, scene: SpyScene): void {
  for (const side of SIDES) paintDeed(context, scene, side);
  for (const { death, age } of demises(scene)) {
    shout(context, scene, ENDS[death.trap ?? "mallet"].word, death.room, swelling(age));
  }
}
