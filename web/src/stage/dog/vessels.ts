// The bowls and the basket. Each has a back and a front, so that a nose or a toy can go inside.

import { mix, palette } from "../palette";
import { pathOf } from "../path";
import { box, lerp, line, oval, shadow, shape } from "../shapes";
import type { DogScene, Layer, Layout, Spot } from "./layout";
import { sized } from "./rig";

type Context = CanvasRenderingContext2D;

const pane = "M-26 -20Q0 -16 26 -20L30 -3Q0 2 -30 -3z";

/** The inside of a bowl, with what is left in it. `level` is from 0 to 1. */
export function paintHelping(context: Context, isFood: boolean, level: number): void {
  oval(context, mix(isFood ? palette.red : palette.navy, palette.white, 0.25), 0, -28, 37, 9);
  oval(context, palette.mist, 0, -28, 31, 6);
  if (level === 0) return;
  if (!isFood) oval(context, palette.blue, 0, -25 - 3 * level, 17 + 14 * level, 2 + 4 * level);
  // The heap is eaten from the top.
  for (let bit = isFood ? Math.ceil(level * 12) - 1 : -1; bit >= 0; bit--) {
    const [row, place] = bit < 5 ? [0, bit - 2] : bit < 9 ? [1, bit - 6.5] : [2, bit - 10];
    oval(context, bit % 2 ? palette.wood : palette.bark, place * 12, -27 - 7 * row, 7.5, 6);
  }
}

/** Its front has a window, which shows the level. */
export function paintBowl(context: Context, isFood: boolean, level: number): void {
  shape(context, isFood ? palette.red : palette.navy, "M-37 -28Q0 -18 37 -28L46 -1Q0 13 -46 -1z");
  shape(context, palette.white, pane);
  context.save();
  context.clip(pathOf(pane));
  box(context, isFood ? palette.wood : mix(palette.blue, palette.sky, 0.3), -30, -20 * level, 60, 30);
  context.restore();
  line(context, palette.white, 1.5, pane);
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
      shadow(context, 0, 1, 52, 10);
      paintHelping(context, isFood, level);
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
