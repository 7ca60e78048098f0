// The bowls and the basket. Each has a back and a front, so that a nose or a toy can go inside.

import { mix, palette } from "../palette";
import { box, lerp, line, oval, shadow, shape } from "../shapes";
import type { DogScene, Layer, Layout, Spot } from "./layout";
import { sized } from "./rig";

type Context = CanvasRenderingContext2D;

const glass = "M-42 -36Q0 -26 42 -36Q42 -4 24 0H-24Q-42 -4 -42 -36z";

/** It is made of glass, to show its `level`, from 0 to 1. */
export function paintBowl(context: Context, isFood: boolean, level: number): void {
  const [rim, top] = [isFood ? palette.red : palette.navy, -3 - 28 * level];
  shape(context, mix(palette.white, palette.sky, 0.3), glass);
  context.save();
  context.clip(new Path2D(glass));
  box(context, isFood ? palette.wood : palette.blue, -42, top, 84, 40);
  for (let bit = 0; isFood && bit < 21; bit++) {
    const y = -8 - 9 * Math.floor(bit / 7);
    if (y > top + 1) oval(context, palette.bark, (bit % 7) * 11 - 36 + (y % 2 ? 5 : 0), y, 3.4);
  }
  context.restore();
  line(context, `${palette.white}b0`, 3, "M-33 -24q1 9 7 14");
  line(context, rim, 6, "M-42 -36Q0 -26 42 -36M-26 0H26");
}

export function vesselLayers(
  context: Context,
  { previous, frame, blend }: DogScene,
  layout: Layout,
): Layer[] {
  const vessel = (spot: Spot | undefined, back: () => void, front: () => void): Layer[] =>
    spot
      ? [back, front].map((draw, side) => ({
          depth: spot.y - 1 + 2.5 * side,
          paint: () => sized(context, spot, draw),
        }))
      : [];
  const bowls = (["food", "water"] as const).flatMap((supply) => {
    const [isFood, level] = [supply === "food", lerp(previous[supply], frame[supply], blend) / 100];
    const back = (): void => {
      shadow(context, 0, 1, 44, 9);
      oval(context, isFood ? palette.red : palette.navy, 0, -37, 45, 10);
      oval(context, level > 0.8 && !isFood ? palette.blue : palette.mist, 0, -36, 38, 6);
      for (let bit = -3; isFood && level > 0.6 && bit <= 3; bit++) {
        oval(
          context,
          bit % 2 ? palette.bark : palette.wood,
          bit * 9,
          -31 - (level - 0.6) * (30 - 2 * bit * bit),
          8,
        );
      }
    };
    return vessel(layout.site(`${supply}-bowl`), back, () => paintBowl(context, isFood, level));
  });
  const basket = vessel(
    layout.site("basket"),
    () => {
      shadow(context, 0, 0, 48, 9);
      oval(context, palette.wood, 0, -37, 46, 11);
      oval(context, palette.bark, 0, -36, 40, 7);
    },
    () => {
      shape(context, palette.tan, "M-43 -35Q0 -25 43 -35L35 0Q0 8 -35 0z");
      line(
        context,
        palette.wood,
        2.2,
        "M-39 -21Q0 -12 39 -21M-36 -10Q0 -2 36 -10M-26 -30l4 31M-9 -29l1 32M9 -29l-1 32M26 -30l-4 31",
      );
      line(context, palette.wood, 7, "M-43 -35Q0 -24 43 -35");
    },
  );
  return [...bowls, ...basket];
}
