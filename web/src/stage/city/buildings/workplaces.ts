// A workplace is square, with ribbons of windows and a hard skyline.

import { mix, palette } from "../../palette";
import { box, line, oval, shape } from "../../shapes";
import { cycle } from "../town";
import { type Building, door, frames, glazing } from "./building";
import { briefcase, cog, roundSign, trolley } from "./signs";

const plum = mix(mix(palette.pink, palette.red, 0.25), palette.ink, 0.3);
const blush = mix(palette.pink, palette.white, 0.6);

export const office: Building = {
  reach: 54,
  height: 102,
  ...glazing(36, [-58, -30, 30], [-33, -30, 30], [-8, -30, 30]),
  paint(context) {
    line(context, palette.slate, 1.6, "M40-86v-16m-4 5h8");
    box(context, palette.pink, -53, -84, 106, 84);
    box(context, plum, -55, -88, 110, 7, 1.5);
    box(context, plum, -24, -98, 48, 12, 1.5);
    box(context, plum, -53, -3, 106, 3);
    box(context, blush, -3, -72, 6, 42, 2);
    frames(context, blush, this.windows);
    door(context, plum, 15);
    roundSign(context, briefcase, plum, -87, 15);
  },
};

export const market: Building = {
  reach: 64,
  height: 96,
  ...glazing(48, [-38, -33, 33], [-11, -37, 37]),
  paint(context) {
    const front = "M-63-64h18v-10h18v-10h54v10h18v10h18";
    shape(context, palette.pink, `${front}V0H-63z`);
    line(context, plum, 4.5, front);
    frames(context, blush, this.windows);
    door(context, plum, 16);
    roundSign(context, trolley, plum, -78, 18);
    [-50, -27, 27, 50].forEach((x, crate) => {
      const fruit = cycle([palette.red, palette.lime, palette.orange, palette.yellow], crate);
      for (const along of [-6, 0, 6]) oval(context, fruit, x + along, -5, 3);
      box(context, palette.wood, x - 10, -4, 20, 7, 1);
    });
  },
};

export const factory: Building = {
  reach: 80,
  height: 92,
  chimney: { x: 68, y: -112 },
  ...glazing(54, [-35, -47, 47], [-8, -47, 47]),
  paint(context) {
    shape(context, plum, "M59-58l3-54h12l3 54z");
    line(context, blush, 4, "M64-103h8m-9 10h10");
    const teeth = `M-79-60${"l34-26v26".repeat(4)}`;
    shape(context, plum, `${teeth}z`);
    line(context, palette.sky, 3, `M-49-77v13${"m34-13v13".repeat(3)}`);
    box(context, palette.pink, -79, -61, 158, 61);
    box(context, plum, -79, -3, 158, 3);
    frames(context, blush, this.windows);
    door(context, plum, 22);
    roundSign(context, cog, plum, -47, 17);
  },
};
