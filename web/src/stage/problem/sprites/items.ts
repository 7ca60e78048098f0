// What is carried, stacked or used up.

import { mix, palette } from "../../palette";
import { box, line, oval, shape } from "../../shapes";
import { dark, type Drawings, pale } from "./dress";

const {
  ink,
  slate,
  stone,
  mist,
  white,
  cream,
  wood,
  bark,
  sky,
  blue,
  teal,
  leaf,
  yellow,
  orange,
  red,
  pink,
} = palette;

export const ITEMS = {
  ball(context, { colour }) {
    oval(context, dark(colour), 0, -16, 16);
    oval(context, colour, -1, -17.5, 14.5);
    line(context, pale(colour), 3, "M-9 -22q3 -5 8 -6");
  },
  block(context, { colour, length }) {
    box(context, dark(colour), -length / 2, -36, length, 36, 6);
    box(context, pale(colour), -length / 2, -36, length, 32, 6);
  },
  book(context, { colour }) {
    box(context, dark(colour), -14, -34, 28, 34, 4);
    box(context, cream, -10, -8, 24, 5, 2);
    box(context, colour, -9, -34, 23, 25, [0, 4, 2, 0]);
    line(context, cream, 2, "M-3 -26h11M-3 -21h7");
  },
  chest(context) {
    box(context, bark, -22, -32, 44, 32, [13, 13, 3, 3]);
    box(context, wood, -20, -30, 40, 12, [11, 11, 0, 0]);
    line(context, yellow, 3, "M-13 -30v28.5M13 -30v28.5");
    box(context, yellow, -5, -21, 10, 11, 3);
    oval(context, ink, 0, -15.5, 1.8);
  },
  crate(context, { colour }) {
    box(context, dark(colour), -19, -34, 38, 34, 4);
    box(context, colour, -16, -31, 32, 28, 2);
    line(context, dark(colour), 3, "M-15 -4l30 -26");
    line(context, pale(colour), 2, "M-12 -27h12");
  },
  fire(context) {
    line(context, bark, 6, "M-16 -3l32 -6M-16 -9l32 6");
    shape(context, red, "M0 -6c-24 0 -20 -20 -12 -30q1 7 5 8q-2 -14 9 -22c0 14 16 18 16 31q0 13 -18 13z");
    shape(context, orange, "M0 -6c-17 0 -13 -14 -8 -19q3 4 5 3q0 -9 5 -14c2 10 18 29 -2 30z");
    shape(context, yellow, "M0 -6c-10 -1 -6 -10 1 -17c2 6 10 16 -1 17z");
  },
  food(context) {
    line(context, bark, 2, "M0 -22l2 -8");
    oval(context, leaf, 8, -28, 6, 3, -0.4);
    shape(context, red, "M0 -23c16 -8 19 18 6 23q-6 -2 -12 0c-13 -5 -10 -31 6 -23z");
    line(context, pale(red), 2.5, "M-9 -14q0 -4 3 -5");
  },
  gem(context) {
    shape(context, teal, "M0 0l-16 -19l7 -9h18l7 9z");
    shape(context, pale(teal), "M0 0l-6 -19l6 -9l6 9zM-16 -19l7 -9l3 9zM16 -19l-7 -9l-3 9z");
  },
  gold(context) {
    for (const [x, count] of [
      [-8, 5],
      [9, 3],
    ] as const) {
      for (let coin = 0; coin < count; coin++) {
        oval(context, mix(orange, wood, 0.4), x, -5 - coin * 4.5, 10, 5);
        oval(context, yellow, x, -7 - coin * 4.5, 10, 4.2);
      }
    }
    line(context, white, 1.5, "M11 -29v8M7 -25h8");
  },
  key(context) {
    const outline = "M0 -20a6.5 6.5 0 1 1 0.1 0M0 -20v17h7M0 -10h5";
    line(context, mix(orange, wood, 0.6), 6.5, outline);
    line(context, yellow, 3.8, outline);
  },
  lens(context) {
    oval(context, dark(yellow), 0, -16, 15, 16);
    oval(context, yellow, 0, -16.5, 13.5, 14.5);
    oval(context, pale(sky), 0, -16.5, 10.5, 11.5);
    line(context, white, 2.5, "M-6 -17q0 -6 5 -7");
  },
  logs(context) {
    for (const [x, y] of [
      [-9, -8],
      [9, -8],
      [0, -20],
    ] as const) {
      oval(context, bark, x, y, 9.5, 8);
      oval(context, pale(wood), x, y, 7, 5.5);
      oval(context, wood, x, y, 2.5, 2);
    }
  },
  potion(context) {
    box(context, wood, -3.5, -35, 7, 7, 2);
    box(context, sky, -5, -30, 10, 10, 2);
    oval(context, sky, 0, -12, 12);
    shape(context, pink, "M-10 -14h20a10.2 10.2 0 1 1 -20 0z");
    oval(context, white, -3, -8, 1.8);
  },
  rock(context) {
    shape(context, slate, "M-18 0l2 -15l12 -11l15 4l7 22z");
    shape(context, stone, "M-16 -15l12 -11l15 4l-7 11z");
    oval(context, yellow, -6, -7, 2);
  },
  shield(context) {
    shape(context, slate, "M0 -35l15 5q1 22 -15 30q-16 -8 -15 -30z");
    shape(context, blue, "M0 -32l12 4q0 18 -12 24.5q-12 -6.5 -12 -24.5z");
    shape(context, yellow, "M0 -26l6 8l-6 8l-6 -8z");
  },
  slab(context, { length }) {
    box(context, bark, -length / 2, -12, length, 12, 3);
    box(context, wood, -length / 2, -12, length, 8, 3);
  },
  sword(context) {
    shape(context, slate, "M-5 -13v-24l5 -7l5 7v24z");
    shape(context, mist, "M-3.5 -13v-23.5l3.5 -5l3.5 5v23.5z");
    line(context, bark, 4, "M0 -12v9");
    line(context, orange, 4, "M-9 -12h18M0 -2v0.1");
  },
  torch(context) {
    shape(context, bark, "M-2 0l-2.5 -20h9l-2.5 20z");
    shape(context, orange, "M0 -19c-14 -2 -7 -14 1 -22c1 8 15 19 -1 22z");
    shape(context, yellow, "M0 -20c-7 -2 -3 -7 0 -12c2 5 7 10 0 12z");
    box(context, slate, -6, -21, 12, 4, 2);
  },
} satisfies Drawings;
