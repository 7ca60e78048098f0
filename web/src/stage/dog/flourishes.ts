// Hearts, spray and dust, which let the back row read a pose. They are drawn in the dog's own space.

import type { DogPose } from "../../generated/DogPose";
import { palette } from "../palette";
import { line, oval, placed, shape } from "../shapes";
import type { DogRig } from "./dog-poses";
import { type Actor, hinged } from "./rig";

type Context = CanvasRenderingContext2D;

export function paintFlourish(context: Context, pose: DogPose, { ticks, rig }: Actor<DogRig>): void {
  if (pose === "rejoice") {
    for (const { index, age, size } of particles(ticks, 4, 24)) {
      const side = index % 2 === 0 ? 1 : -1;
      hinged(context, { x: 14 + side * (70 + index * 5 + age * 22), y: -112 - age * 66 }, side * 0.3, () => {
        context.scale(size, size);
        shape(
          context,
          index < 2 ? palette.red : palette.pink,
          "M0 13C-24 -3 -10 -20 0 -7C10 -20 24 -3 0 13z",
        );
      });
    }
  } else if (pose === "shake") {
    for (const { index, age, size } of particles(ticks, 11, 10)) {
      hinged(context, { x: 0, y: -50 }, (((index * 4) % 11) - 5) * 0.27, () => {
        context.translate(0, -74 - age * 44);
        context.scale(size, size);
        shape(context, palette.sky, "M0 0c-18 -27 18 -27 0 0z");
      });
    }
    line(
      context,
      palette.white,
      3,
      "M-80 -50q-8 16 0 32M-91 -44q-5 10 0 20M66 -44q6 12 0 24M76 -39q3 7 0 14",
    );
  } else if (pose === "run") {
    for (const { age, size } of particles(ticks, 3, 11)) {
      oval(context, `${palette.cream}90`, -84 - age * 44, -5 - age * 12, 10 * size, 7 * size);
    }
  } else if (pose === "wait") {
    placed(context, { x: rig.hipX, y: rig.hipY }, () => {
      line(context, palette.white, 2.5, "M-38 -60q18 -12 38 -4M-30 -71q12 -6 24 -3");
    });
  }
}

/** A stream of `count` particles that last `life` ticks. Each swells and shrinks as it ages from 0 to 1. */
function particles(ticks: number, count: number, life: number): Record<"index" | "age" | "size", number>[] {
  return Array.from({ length: count }, (_, index) => {
    const age = Math.max(0, ticks / life - index / count) % 1;
    return { index, age, size: Math.sqrt(Math.sin(Math.PI * age)) };
  });
}
