// The dog, drawn from its joints, far side first.

import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { between, clamp, line, oval, shape } from "../shapes";
import type { DogRig } from "./dog-poses";
import { bend, hinged, limb, turned } from "./rig";

type Context = CanvasRenderingContext2D;

const dryCoat = mix(palette.tan, palette.orange, 0.5);
const farCoat = mix(dryCoat, palette.bark, 0.3);
const farSock = mix(palette.cream, palette.wood, 0.3);
const patch = palette.bark;
const bite = { x: 33, y: 25 };

const headOf = (rig: DogRig): Point => ({ x: rig.headX, y: rig.headY });

/** Where the dog holds a thing. */
export const mouthOf = (rig: DogRig): Point => turned(headOf(rig), rig.nod, bite);

export interface Look {
  /** Draws what is between the jaws, at the given place. */
  paintLoad: ((at: Point) => void) | null;
  wearsRaincoat: boolean;
  /** Both from 0 to 1. */
  wet: number;
  sore: number;
}

export function paintDog(context: Context, rig: DogRig, look: Look): void {
  const coat = mix(dryCoat, palette.bark, 0.4 * look.wet);
  const hip = { x: rig.hipX, y: rig.hipY };
  const chest = { x: rig.chestX, y: rig.chestY };
  const neck = turned(headOf(rig), rig.nod, { x: -6, y: 10 });
  paintLeg(context, { x: hip.x + 8, y: hip.y + 8 }, { x: rig.farHindX, y: rig.farHindY - 2 }, farCoat);
  paintLeg(context, { x: chest.x + 11, y: chest.y + 8 }, { x: rig.farFrontX, y: rig.farFrontY - 2 }, farCoat);
  hinged(context, { x: hip.x - 17, y: hip.y - 8 }, rig.tail, () => {
    shape(context, coat, "M8 6C-20 8 -32 -22 -17 -48C-13 -28 -6 -16 10 -10z");
    shape(context, palette.cream, "M-23 -24Q-24 -37 -17 -48Q-15 -37 -11 -28l-5 -1l-2 5z");
  });
  limb(context, coat, 37, [chest, neck]);
  alongTrunk(context, hip, chest, (long) => paintTrunk(context, long, coat));
  paintLeg(context, { x: hip.x - 2, y: hip.y + 10 }, { x: rig.hindX, y: rig.hindY }, coat);
  if (hip.y > -34) hinged(context, hip, 0, () => line(context, farCoat, 2, "M-2 -4C14 -8 23 2 19 13"));
  paintLeg(context, { x: chest.x - 2, y: chest.y + 10 }, { x: rig.frontX, y: rig.frontY }, coat);
  if (look.wearsRaincoat) alongTrunk(context, hip, chest, (long) => paintRaincoat(context, long));
  hinged(context, between(chest, neck, 0.55), Math.atan2(neck.x - chest.x, chest.y - neck.y), () => {
    line(context, palette.blue, 8, "M-18 -3Q0 7 19 0");
    oval(context, palette.yellow, 12, 10, 5.5);
  });
  hinged(context, headOf(rig), rig.nod, () => paintHead(context, rig, look, coat));
}

function alongTrunk(context: Context, hip: Point, chest: Point, draw: (long: number) => void): void {
  const [x, y] = [chest.x - hip.x, chest.y - hip.y];
  hinged(context, hip, Math.atan2(y, x), () => draw(Math.hypot(x, y)));
}

function paintRaincoat(context: Context, long: number): void {
  shape(context, palette.yellow, `M-28 12Q-30 -28 0 -28L${long} -31Q${long + 32} -24 ${long + 27} 16z`);
  line(context, palette.orange, 4, `M-27 12L${long + 26} 16M${long / 2} -27V13`);
}

function paintTrunk(context: Context, long: number, coat: string): void {
  shape(context, coat, `M0 -24L${long} -27a27 27 0 0 1 0 54Q${long / 2} 26 0 24a24 24 0 0 1 0 -48z`);
  shape(
    context,
    palette.cream,
    `M12 24.5Q${long / 2} 12 ${long} 12q12 -2 18 -22q4 -8 7 0a27 27 0 0 1 -25 37z`,
  );
  shape(
    context,
    patch,
    `M-12 -21Q-6 -24.5 0 -24.5L${long - 14} -26.5C${long - 10} -4 22 2 15 -8C8 -2 -10 -6 -12 -21z`,
  );
}

function paintLeg(context: Context, top: Point, paw: Point, coat: string): void {
  const ankle = { x: paw.x, y: paw.y - 7 };
  const knee = bend(top, ankle, -36);
  knee.y = Math.min(knee.y, Math.max(ankle.y, -9));
  const sock = coat === farCoat ? farSock : palette.cream;
  limb(context, coat, 17, [top, knee, between(knee, ankle, 0.85)]);
  hinged(
    context,
    ankle,
    Math.atan2(top.x - ankle.x, ankle.y - top.y) * Math.min(1, Math.abs(paw.y) / 20),
    () => {
      shape(context, sock, "M-8 1C-8 -9 6 -10 9 -4C16 -3 16 7 9 7H-3Q-8 7 -8 1z");
    },
  );
}

function paintHead(context: Context, rig: DogRig, look: Look, coat: string): void {
  const { paintLoad, sore } = look;
  const jaw = paintLoad ? 0.9 : rig.jaw;
  paintEar(
    context,
    { x: 15 - 7 * rig.ears, y: -23 },
    clamp(rig.ears * 1.9 - 0.9, -0.6, rig.ears + 0.7),
    mix(patch, palette.ink, 0.25),
  );
  oval(context, coat, 0, 0, 33, 30);
  hinged(context, { x: 4, y: 14 }, jaw * 0.5, () => {
    shape(context, mix(palette.red, palette.ink, 0.55), `M0 0L30 ${-jaw * 15}L32 5z`);
    shape(context, palette.cream, "M-6 0L32 4C32 15 2 20 -6 8z");
    if (!paintLoad && jaw > 0.3) line(context, palette.pink, 9, `M17 1q12 0 ${10 + jaw * 6} ${jaw * 9}`);
  });
  paintLoad?.(bite);
  shape(
    context,
    palette.cream,
    "M8 -29Q13 -28 16 -26Q15 -10 26 -7C40 -9 50 -3 48 7C46 21 24 22 12 19C-4 20 -8 6 4 2Q13 -4 8 -29z",
  );
  line(context, patch, 2, "M41 6Q40 17 27 18.5Q12 20 5 11");
  shape(context, palette.ink, "M33 -4C35 -10 50 -10 51 -3C51 3 45 7 42 7C38 7 32 1 33 -4z");
  if (sore > 0) oval(context, palette.red, 43, -3, 9 + 7 * sore, 8 + 6 * sore);
  oval(context, palette.stone, 41, -5, 3.5, 1.5);
  oval(context, mix(coat, palette.red, 0.35), -9, 9, 6, 4);
  paintEye(context, 0, -8, 5.4, rig.eyesShut);
  paintEye(context, 23, -13, 4.2, rig.eyesShut);
  paintEar(context, { x: -17, y: -22 }, rig.ears, patch);
  if (!look.wearsRaincoat) return;
  shape(
    context,
    palette.yellow,
    "M-27 -22C-28 -56 22 -58 24 -28Q44 -28 42 -22Q0 -30 -42 -6Q-44 -16 -27 -22z",
  );
  line(context, palette.orange, 4, "M-25 -26Q0 -35 22 -31");
}

function paintEye(context: Context, x: number, y: number, radius: number, shut: number): void {
  if (shut > 0.5) {
    line(
      context,
      palette.ink,
      2.8,
      `M${x - radius} ${y + 2}q${radius} ${shut > 1.5 ? 7 : -9} ${2 * radius} 0`,
    );
    return;
  }
  oval(context, palette.ink, x, y, radius, radius * 1.25);
  oval(context, palette.white, x + radius * 0.3, y - radius * 0.45, radius * 0.38);
}

function paintEar(context: Context, root: Point, angle: number, colour: string): void {
  hinged(context, root, angle, () => {
    shape(context, colour, "M6 -5C-8 -10 -17 8 -16 26C-15 44 5 46 8 28C10 18 12 2 6 -5z");
  });
}
