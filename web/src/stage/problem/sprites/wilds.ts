// The landmarks that nobody built.

import { palette } from "../../palette";
import { box, line, oval, placed, shape } from "../../shapes";
import { dark, type Drawings, pale } from "./dress";

const { night, stone, white, bark, sky, blue, grass, leaf, pine, pink } = palette;

export const WILDS = {
  cave(context) {
    shape(context, dark(stone), "M-62 0l8 -36l24 -32l36 -8l34 22l22 54z");
    shape(context, stone, "M-54 -36l24 -32l36 -8l16 10l-34 8l-20 24z");
    shape(context, night, "M-24 0q-2 -46 26 -46t26 46z");
    shape(context, dark(stone), "M-10 -44l4 12l5 -15zM6 -47l4 10l4 -8z");
  },
  forest(context) {
    for (const [x, y, size] of [
      [-22, -12, 1.1],
      [26, -10, 1.2],
      [-46, 0, 0.85],
      [2, 0, 0.95],
      [50, 0, 0.8],
    ] as const) {
      placed(context, { x, y }, () => {
        context.scale(size, size);
        box(context, bark, -3, -12, 6, 12);
        shape(context, y < 0 ? pine : leaf, "M0 -64l15 24h-6l12 16h-6l9 14h-48l9 -14h-6l12 -16h-6z");
      });
    }
  },
  lake(context) {
    oval(context, pale(blue), 0, -17, 62, 24);
    oval(context, blue, 0, -16, 56, 19.5);
    line(context, sky, 2, "M-34 -20h14M-6 -27h18M6 -10h20");
    oval(context, grass, 30, -22, 8, 3.5);
    oval(context, pink, 31, -25, 3);
    line(context, leaf, 2, "M-50 -26v-26M-44 -30l2 -28M-56 -22l-4 -20");
    line(context, bark, 4, "M-50 -46v-7M-42.4 -52l0.4 -7");
  },
  mountain(context) {
    shape(context, dark(stone), "M-4 0l32 -58l34 58z");
    shape(context, stone, "M-62 0l48 -84l50 84z");
    shape(context, white, "M-14 -84l17 28l-10 -4l-7 8l-7 -8l-9 4z");
  },
} satisfies Drawings;
