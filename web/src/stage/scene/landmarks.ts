// What stands on the lands and sails between them. Each is drawn about the middle of its foot.

import type { SceneLandmark } from "../../generated/SceneLandmark";
import type { Theme } from "../painter";
import { mix, palette } from "../palette";
import { box, line, oval, placed, shadow, shape } from "../shapes";
import type { Context } from "./stage";

const { ink, night, slate, stone, white, cream, tan, wood, bark, leaf, pine, grass } = palette;
const { yellow, orange, red, pink } = palette;

/** A colour as the sun shows it, or the moon. */
export type Light = (colour: string) => string;

export const lightOf =
  (theme: Theme): Light =>
  (colour) =>
    theme === "dark" ? mix(colour, night, 0.34) : colour;

export function palm(context: Context, lit: Light, size: number): void {
  context.scale(size, Math.abs(size));
  shadow(context, 10, 0, 26, 6);
  shape(context, lit(wood), "M-7 1q-1 -44 15 -76l7 3q-13 34 -8 73q-7 3 -14 0z");
  line(context, lit(bark), 1.6, "M-6 -12q6 3 11 1M-5 -26q6 3 11 1M-2 -40q5 3 9 2M2 -54q4 3 8 2");
  for (const [turn, colour] of [
    [-1.15, pine],
    [0.75, pine],
    [-0.45, leaf],
    [0.15, grass],
  ] as const) {
    for (const side of [1, -1]) {
      placed(context, { x: 12, y: -74 }, () => {
        context.scale(side, 1);
        context.rotate(turn + side * 0.1);
        shape(context, lit(colour), "M0 0q20 -22 48 6l-10 -3l-2 -5l-4 4l-7 -1l-2 -5l-4 5q-9 -1 -19 -1z");
      });
    }
  }
  for (const x of [7, 17, 12]) oval(context, lit(bark), x, x === 12 ? -66 : -70, 4.6);
}

export function boulder(context: Context, lit: Light, size: number): void {
  context.scale(size, Math.abs(size));
  shadow(context, 2, 0, 25, 6);
  shape(context, lit(mix(slate, stone, 0.45)), "M-22 0l2 -17l12 -15l17 2l12 16l2 14q-22 5 -45 0z");
  shape(context, lit(mix(stone, white, 0.3)), "M-20 -17l12 -15l17 2l-4 12l-14 8z");
}

export function bush(context: Context, lit: Light): void {
  for (const x of [-9, 9, 0]) oval(context, lit(x === 0 ? leaf : pine), x, x === 0 ? -9 : -5, 10, 8);
  for (const x of [-5, 4]) oval(context, lit(pink), x, -10 + x / 2, 1.8);
}

export function cave(context: Context, lit: Light): void {
  shadow(context, 4, 0, 68, 10);
  shape(context, lit(mix(slate, stone, 0.3)), "M-64 0l7 -34l21 -29l30 -15l32 9l24 29l15 40q-64 9 -129 0z");
  shape(context, lit(stone), "M-57 -34l21 -29l30 -15l32 9l-22 12l-24 4l-16 22z");
  shape(
    context,
    lit(leaf),
    "M-38 -60l2 -4l30 -16l33 10l5 7q-7 5 -12 -1q-6 8 -14 0q-8 7 -15 -1q-14 11 -29 5z",
  );
  shape(context, night, "M-24 4q-3 -52 26 -52t26 52q-26 2 -52 0z");
  shape(context, lit(mix(slate, stone, 0.3)), "M-12 -44l5 13l5 -18zM6 -49l5 12l5 -9z");
  oval(context, `${yellow}38`, 40, -34, 15);
  line(context, bark, 3, "M40 -28v14");
  shape(context, orange, "M40 -26c-10 -2 -5 -11 1 -17c1 6 10 15 -1 17z");
  oval(context, yellow, 40, -31, 2.4, 3.6);
}

function rowingBoat(context: Context, lit: Light): void {
  context.rotate(-0.16);
  shadow(context, 0, 1, 38, 7);
  shape(context, lit(bark), "M-38 -20q36 -14 76 -3q-6 24 -30 24h-24q-18 -2 -22 -21z");
  shape(context, lit(wood), "M-38 -20q38 14 76 -3q-6 24 -30 24h-24q-18 -2 -22 -21z");
  line(context, lit(cream), 3, "M-38 -20q38 14 76 -3");
  line(context, lit(tan), 3.5, "M-14 -25l-3 8M12 -26l2 9M-2 -18l26 -24");
  line(context, lit(bark), 1.2, "M-31 -9q31 9 62 -2");
}

export function ship(context: Context, lit: Light): void {
  line(context, lit(bark), 3, "M2 -14v-62M30 -18l20 -9");
  shape(context, lit(cream), "M-17 -66h38q-7 20 2 40h-42q-7 -20 2 -40z");
  shape(context, lit(red), "M-20 -53h38v12h-40z");
  shape(context, lit(white), "M25 -62q12 18 22 34l-20 3q3 -18 -2 -37z");
  shape(context, ink, "M2 -78l-20 3l6 3l-5 4l19 -1z");
  shape(context, lit(bark), "M-38 -28h17l3 9h55q-4 15 -14 19h-48q-11 -9 -13 -28z");
  box(context, lit(tan), -34, -17, 68, 3, 1.5);
  for (const x of [-17, -3, 11]) oval(context, yellow, x, -8, 2.2);
}

/** Each stands behind its place, and leaves the middle free for those who meet there. */
export const LANDMARKS: Record<SceneLandmark, (context: Context, lit: Light) => void> = {
  beach(context, lit) {
    placed(context, { x: -14, y: -4 }, () => rowingBoat(context, lit));
    line(context, lit(orange), 3.4, "M-52 62v-7M-52 62l7 -2M-52 62l4 6M-52 62l-4 6M-52 62l-7 -2");
  },
  palm(context, lit) {
    placed(context, { x: -16, y: -6 }, () => palm(context, lit, -0.68));
    placed(context, { x: 10, y: 4 }, () => palm(context, lit, 1));
  },
  rocks(context, lit) {
    placed(context, { x: 4, y: -4 }, () => boulder(context, lit, 0.95));
    placed(context, { x: -22, y: 2 }, () => boulder(context, lit, -0.5));
  },
};
