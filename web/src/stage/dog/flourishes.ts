// Hearts, spray and dust, which let the back row read a pose. They are drawn in the dog's own space.

import type { DogPose } from "../../generated/DogPose";
import { palette } from "../palette";
import { line, oval, scatter, shape } from "../shapes";
import type { DogRig } from "./dog-poses";
import { type Actor, hinged } from "./rig";

type Context = CanvasRenderingContext2D;

export function paintFlourish(context: Context, pose: DogPose, { ticks, rig }: Actor<DogRig>): void {
  if (pose === "rejoice") {
    emit(context, ticks, 4, 24, (index, age) => {
      const side = index % 2 === 0 ? 1 : -1;
      hinged(context, { x: 10 + side * (62 + index * 5 + age * 22), y: -118 - age * 66 }, side * 0.3, () => {
        shape(
          context,
          index < 2 ? palette.red : palette.pink,
          "M0 13C-24 -3 -10 -20 0 -7C10 -20 24 -3 0 13z",
        );
      });
    });
  } else if (pose === "shake") {
    emit(context, ticks, 11, 10, (index, age) => {
      hinged(
        context,
        { x: 0, y: -50 },
        (scatter(index) - 0.5) * 0.3 + (((index * 4) % 11) - 5) * 0.27,
        () => {
          shape(context, palette.sky, `M0 ${-74 - age * 44}c-12 -20 12 -20 0 0z`);
        },
      );
    });
    line(
      context,
      palette.white,
      3,
      "M-84 -66q-8 16 0 32M-95 -60q-5 10 0 20M68 -50q6 12 0 24M78 -45q3 7 0 14",
    );
  } else if (pose === "run") {
    emit(context, ticks, 3, 11, (_, age) =>
      oval(context, palette.cream, -66 - age * 60, -5 - age * 12, 3 + age * 7),
    );
  } else if (pose === "wait") {
    hinged(context, { x: rig.hipX - 17, y: rig.hipY - 8 }, 0, () => {
      line(context, palette.white, 2.5, "M-22 -55q18 -12 38 -4M-14 -66q12 -6 24 -3");
    });
  }
}

/** A stream of `count` particles that each last `life` ticks, ageing from 0 to 1 and fading as they do. */
function emit(
  context: Context,
  ticks: number,
  count: number,
  life: number,
  draw: (index: number, age: number) => void,
): void {
  context.save();
  for (let index = 0; index < count; index++) {
    const lives = ticks / life - index / count;
    if (lives < 0) continue;
    context.globalAlpha = Math.min(1, 2.5 * (1 - (lives % 1)));
    draw(index, lives % 1);
  }
  context.restore();
}
