// A student, about 30 units tall. The lists that a look is drawn from have coprime lengths, so no
// two looks have the same shirt, hairstyle and skin.

import { mix, palette } from "../palette";
import { type Path, pathOf } from "../path";
import { box, oval, scatter, shadow } from "../shapes";
import { type Context, cycle } from "./town";

/** As with their names, the looks of students come round again. */
export const LOOKS = 60;

// prettier-ignore
const SHIRTS = [
  palette.red, palette.teal, palette.yellow, palette.violet, palette.white, palette.blue,
  palette.orange, palette.pine, palette.pink, palette.navy, palette.lime,
];
const SKINS = [
  palette.skin,
  palette.wood,
  mix(palette.skin, palette.cream, 0.4),
  palette.tan,
  mix(palette.bark, palette.wood, 0.35),
];
const HAIRS = [
  palette.ink,
  palette.bark,
  mix(palette.yellow, palette.tan, 0.5),
  palette.ink,
  mix(palette.red, palette.wood, 0.6),
];

const GREYS = [0.1, 0.3, 0.5].map((share) =>
  mix(mix(palette.stone, palette.sand, 0.15), palette.slate, share),
);

const FRINGE = "M-6.4 1a6.4 6.8 0 1 1 12.8-1q-3-.5-4.4-3.2q-3 3-6.6 2.6z";
/** About the middle of the head, facing right: what is behind the face, and what is over it. */
const HAIRSTYLES = [
  { behind: "M-7 0a7 7 0 0 1 14 0v7q-7 2-14 0z", over: FRINGE },
  { behind: "", over: "M-6.3 1l-1-6l2.5.5l.8-4l2.5 1.5l2.5-2.5l1.5 2.7l3.5-.7l.3 7l-2-1.7h-8z" },
  { behind: "M-5-8a3.3 3.3 0 1 1 0 .1z", over: FRINGE },
  { behind: "", over: "M-6.4-1.5a6.4 6 0 0 1 12.7-1h3.7q1 1.5-1 1.5z", isHat: true },
  { behind: "M-8.5-2.5a8.5 7.8 0 1 1 0 .1z", over: "M-6-1a6 6 0 0 1 12 0q-6-5-12 0z" },
  { behind: "", over: "M-6.7-1.5a6.7 6.3 0 0 1 13.4 0zM-2-8.8a2 2 0 1 1 0 .1z", isHat: true },
  { behind: "M-4-5q-8-2-6.5 10q4.5-1 5.5-6z", over: FRINGE },
].map(({ behind, over, isHat = false }) => ({ behind: pathOf(behind), over: pathOf(over), isHat }));

const EYES = pathOf("M-2.2.8h.01M2.2.8h.01");
const SHUT_EYES = pathOf("M-3.5 1q1.2 1.2 2.4 0M1.1 1q1.2 1.2 2.4 0");
const SMILE = pathOf("M-1.3 3.3q1.3 1.1 2.6 0");
const GLASSES = pathOf("M-.3.8a2 2 0 1 0 0 .1h.6a2 2 0 1 0 0-.1");
const TOWNSPERSON = pathOf("M-5.5-20a5.5 5.5 0 1 1 0 .1zM-5.5-9a5.5 6 0 0 1 11 0v4h-1.5v5h-8v-5h-1.5z");

export interface Pose {
  /** -1 or 1 to face left or right, and 0 to face up or down the map. */
  facing: number;
  isFromBehind: boolean;
  /** From -1 to 1, through a step. */
  stride: number;
  /** From 0 to 1: how high the arms are thrown. */
  cheer: number;
}

export const standing: Pose = { facing: 0, isFromBehind: false, stride: 0, cheer: 0 };

function stroke(context: Context, colour: string, width: number, path: Path): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = "round";
  context.stroke(path);
}

function limbs(
  context: Context,
  colour: string,
  width: number,
  ...ends: [number, number, number, number][]
): void {
  stroke(context, colour, width, pathOf(ends.map((line) => `M${line.join(" ")}`).join("")));
}

function head(
  context: Context,
  look: number,
  y: number,
  { facing, isFromBehind }: Pose,
  isAsleep = false,
): void {
  const style = cycle(HAIRSTYLES, look);
  const hair = cycle(HAIRS, Math.floor(scatter(look) * 100));
  context.translate(0, y);
  context.fillStyle = hair;
  context.fill(style.behind);
  oval(context, isFromBehind ? hair : cycle(SKINS, look), 0, 0, 6);
  context.fillStyle = style.isHat ? cycle(SHIRTS, look + 3) : hair;
  context.fill(style.over);
  if (isFromBehind) return;
  context.translate(Math.abs(facing) * 1.6, 0);
  stroke(context, palette.ink, isAsleep ? 0.7 : 1.7, isAsleep ? SHUT_EYES : EYES);
  stroke(context, palette.ink, 0.6, SMILE);
  if (look % 4 === 2 && !isAsleep) stroke(context, palette.ink, 0.6, GLASSES);
}

/** With the origin between the feet. Leaves the context transformed. */
export function paintStudent(context: Context, student: number, pose: Pose): void {
  const look = student % LOOKS;
  const { facing, isFromBehind, stride, cheer } = pose;
  const [shirt, bag] = [cycle(SHIRTS, look), cycle(SHIRTS, look + 5)];
  const trousers = cycle([palette.navy, palette.ink, palette.bark], look);
  const skin = cycle(SKINS, look);
  shadow(context, 0, 0, 7, 2.4);
  if (facing < 0) context.scale(-1, 1);
  context.translate(0, -Math.abs(stride) * 1.2 - cheer * 2);
  if (facing === 0) {
    const [left, right] = [Math.max(0, stride) * 3, Math.max(0, -stride) * 3];
    limbs(context, trousers, 3.4, [-2.2, -8, -2.2, -1.2 - left], [2.2, -8, 2.2, -1.2 - right]);
    const hand = -8.5 - cheer * 13;
    limbs(
      context,
      skin,
      2.4,
      [-4.5, -14.5, -6.5 - cheer * 2, hand - right],
      [4.5, -14.5, 6.5 + cheer * 2, hand - left],
    );
    box(context, shirt, -5, -17, 10, 11, [4, 4, 1.5, 1.5]);
    if (isFromBehind) box(context, bag, -3.7, -16, 7.4, 8, 2.5);
  } else {
    limbs(context, trousers, 3.4, [0, -8, stride * 5, -1.2], [0, -8, -stride * 5, -1.2]);
    box(context, bag, -8, -16.5, 6, 8.5, 2.5);
    box(context, shirt, -4.2, -17, 8.8, 11, [4, 4, 1.5, 1.5]);
    limbs(context, skin, 2.4, [0, -13.5, -stride * 4.5, -8.5]);
  }
  head(context, look, -22, pose);
}

/** Head and shoulders, with the origin on a window's sill. Leaves the context transformed. */
export function paintBust(context: Context, student: number, isAsleep: boolean): void {
  const look = student % LOOKS;
  box(context, cycle(SHIRTS, look), -6, -5.5, 12, 5.5, [4, 4, 0, 0]);
  head(context, look, -10.5, standing, isAsleep);
}

/** One of those whom the traffic table counts, and nobody simulates. */
export function paintTownsperson(context: Context, variant: number): void {
  context.fillStyle = cycle(GREYS, variant);
  context.fill(TOWNSPERSON);
}
