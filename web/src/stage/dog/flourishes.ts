// Hearts, spray, dust and the like, which let the back row read a pose. They are in the dog's own space.

import type { DogPose } from "../../generated/DogPose";
import { mix, palette } from "../palette";
import { line, oval, placed, shape } from "../shapes";
import type { Look } from "./dog";
import { woof } from "./dog-chores";
import type { DogRig } from "./dog-poses";
import { type Actor, hinged, sized } from "./rig";

type Context = CanvasRenderingContext2D;
type Flourish = (context: Context, dog: Actor<DogRig>) => void;

export const drop = "M0 -12C14 8 -14 8 0 -12z";
export const zed = "M-8 -8H8L-8 8H8";
const water = mix(palette.sky, palette.blue, 0.45);

/** A stream of `count` particles that last `life` ticks. Each swells and shrinks as it ages from 0 to 1. */
function stream(
  count: number,
  life: number,
  path: (age: number, index: number) => [x: number, y: number, angle?: number],
  draw: (context: Context, index: number) => void,
): Flourish {
  return (context, { ticks }) => {
    for (let index = 0; index < count; index++) {
      const age = Math.max(0, ticks / life - index / count) % 1;
      const [x, y, angle] = path(age, index);
      sized(context, { x, y, size: Math.sqrt(Math.sin(Math.PI * age)) }, () => draw(context, index), angle);
    }
  };
}

/** A white line that shows against sky and lawn alike. */
function chalk(context: Context, width: number, path: string): void {
  line(context, `${palette.night}70`, width + 3.5, path);
  line(context, palette.white, width, path);
}

const side = (index: number): number => (index % 2 === 0 ? 1 : -1);
const splash = (context: Context): void => {
  line(context, palette.white, 3, drop);
  shape(context, water, drop);
};
const fromBowl = (age: number, index: number): [number, number] => [
  104 + age * (18 + 7 * index),
  -30 - (150 - index * 12) * age * (0.85 - age),
];

const flourishes: Partial<Record<DogPose, Flourish>> = {
  rejoice: stream(
    4,
    24,
    (age, index) => [14 + side(index) * (70 + index * 5 + age * 22), -112 - age * 66, side(index) * 0.3],
    (context, index) =>
      shape(context, index < 2 ? palette.red : palette.pink, "M0 13C-24 -3 -10 -20 0 -7C10 -20 24 -3 0 13z"),
  ),
  shake: stream(
    11,
    10,
    (age, index) => {
      const [angle, far] = [(((index * 4) % 11) - 5) * 0.29, 84 + age * 44];
      return [far * Math.sin(angle), -50 - far * Math.cos(angle), angle + Math.PI];
    },
    splash,
  ),
  run: stream(
    3,
    11,
    (age) => [-84 - age * 44, -5 - age * 12],
    (context) => oval(context, `${palette.cream}90`, 0, 0, 10, 7),
  ),
  eat: stream(5, 12, fromBowl, (context) => oval(context, palette.bark, 0, 0, 5)),
  drink: stream(4, 12, fromBowl, splash),
  dig: stream(
    9,
    14,
    (age, index) => [10 - age * (150 + index * 6), -6 - (110 + (index % 3) * 130) * age * age * (1.2 - age)],
    (context, index) => oval(context, index % 2 ? palette.bark : palette.wood, 0, 0, 8, 6),
  ),
  sniff: stream(
    3,
    15,
    (age, index) => [142 - age * 30, -44 + index * 14 + age * 10],
    (context) => chalk(context, 3, "M-12 0q6 -8 12 0t12 0"),
  ),
  sleep: (context, dog) =>
    stream(
      3,
      54,
      (age) => [96 + age * 50, -70 - age * 80],
      () => {
        context.scale(1.3 * dog.facing, 1.3);
        chalk(context, 4, zed);
      },
    )(context, dog),
  wait: (context, { rig }) =>
    placed(context, { x: rig.hipX, y: rig.hipY }, () => {
      line(context, palette.white, 2.5, "M-38 -60q18 -12 38 -4M-30 -71q12 -6 24 -3");
    }),
  bark: (context, { ticks }) =>
    sized(
      context,
      { x: 96, y: -116, size: 0.75 + 0.5 * woof(ticks) },
      () => chalk(context, 5, "M8 -12q7 12 0 24M20 -21q12 21 0 42M32 -30q17 30 0 60"),
      -0.4,
    ),
  swat: (context, { ticks }) =>
    hinged(context, { x: 20, y: -72 }, 0.4 * Math.cos(ticks * 0.785), () =>
      chalk(context, 3.5, "M68 -28q12 28 0 56M82 -18q7 18 0 36"),
    ),
  listen: (context) => chalk(context, 4, "M82 -156l14 -12M90 -138l19 -5M90 -120l18 3"),
};

const drips = stream(5, 18, (age, index) => [((index * 2) % 5) * 27 - 58, -40 + 38 * age * age], splash);

export function paintFlourish(
  context: Context,
  pose: DogPose,
  dog: Actor<DogRig>,
  look: Look,
  time: number,
): void {
  const { rig } = dog;
  flourishes[pose]?.(context, dog);
  if (look.wet > 0.5 && rig.inside < 0.5) drips(context, { ...dog, ticks: time + 18 });
  if (look.sore === 0) return;
  hinged(context, { x: rig.headX, y: rig.headY }, rig.nod, () =>
    sized(context, { x: 43, y: -3, size: 1 + 0.12 * Math.sin(time) }, () => {
      const throb = "M6 -23l4 -13M18 -14l12 -8M23 1l14 1";
      line(context, palette.white, 8, throb);
      line(context, palette.red, 4, throb);
    }),
  );
}
