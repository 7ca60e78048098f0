// The picture on each building's sign. All fit a circle of radius 16 about the origin.

import { palette } from "../../palette";
import { box, line, oval, placed, shape } from "../../shapes";
import type { Context } from "../town";

export type Sign = (context: Context) => void;

export function roundSign(context: Context, sign: Sign, rim: string, y: number, radius: number): void {
  placed(context, { x: 0, y }, () => {
    context.scale(radius / 20, radius / 20);
    oval(context, rim, 0, 0, 20);
    oval(context, palette.cream, 0, 0, 17.5);
    sign(context);
  });
}

export const bed: Sign = (context) => {
  box(context, palette.blue, -3, -4, 14, 8, [2, 5, 0, 0]);
  oval(context, palette.navy, -6.5, -1.5, 3);
  line(context, palette.navy, 2.8, "M-11-8v17m0-5h22v5");
};

export const cup: Sign = (context) => {
  line(context, palette.red, 2.4, "M7-1c8-1 7 8-1 7");
  shape(context, palette.red, "M-10-3h18v5a9 8 0 0 1-18 0z");
  line(context, palette.bark, 1.8, "M-10 11h18M-4-6q-2-2 0-4t0-3M2-6q-2-2 0-4t0-3");
};

export const pizza: Sign = (context) => {
  shape(context, palette.yellow, "M-10-8q10-5 20 0l-10 23z");
  line(context, palette.wood, 4, "M-10-9q10-5 20 0");
  oval(context, palette.red, -3.5, -4, 2.4);
  oval(context, palette.red, 3.5, -2, 2.2);
  oval(context, palette.red, -0.5, 4.5, 2.2);
};

export const burger: Sign = (context) => {
  shape(context, palette.tan, "M-12-3c0-12 24-12 24 0zM-12 6h24q0 5-5 5h-14q-5 0-5-5z");
  line(context, palette.bark, 4, "M-11 4h22");
  line(context, palette.red, 2, "M-11 1h22");
  line(context, palette.leaf, 2.4, "M-12-2q3 2 6 0t6 0t6 0t6 0");
};

export const book: Sign = (context) => {
  shape(context, palette.navy, "M0-6q-6-5-13-2v17q7-2 13 2q6-4 13-2v-17q-7-3-13 2z");
  line(context, palette.cream, 1.3, "M0-5v14M-10-4q4-1 7 1m-7 3q4-1 7 1M10-4q-4-1-7 1m7 3q-4-1-7 1");
};

export const mortarboard: Sign = (context) => {
  shape(context, palette.slate, "M-8 0v7q8 5 16 0v-7z");
  shape(context, palette.ink, "M0-10l15 7l-15 7l-15-7z");
  line(context, palette.orange, 1.8, "M0-3l11 2v9");
};

export const flask: Sign = (context) => {
  shape(context, palette.teal, "M-6 1h12l4 10h-20z");
  line(context, palette.ink, 2, "M-5-12h10m-8 0v7l-7 14q0 2 2 2h16q2 0 2-2l-7-14v-7");
};

export const briefcase: Sign = (context) => {
  line(context, palette.bark, 2.2, "M-4-6v-4h8v4");
  box(context, palette.bark, -12, -6, 24, 16, 3);
  line(context, palette.tan, 1.6, "M-11 1h22M0-1v5");
};

export const trolley: Sign = (context) => {
  shape(context, palette.teal, "M-8-6h20l-3 10h-14z");
  line(context, palette.ink, 2, "M-13-9h4l4 15h14");
  oval(context, palette.ink, -3, 10.5, 2.2);
  oval(context, palette.ink, 6, 10.5, 2.2);
};

export const cog: Sign = (context) => {
  context.save();
  for (let tooth = 0; tooth < 4; tooth++) {
    context.rotate(Math.PI / 4);
    box(context, palette.slate, -2.8, -13, 5.6, 26, 1);
  }
  context.restore();
  oval(context, palette.slate, 0, 0, 9.5);
  oval(context, palette.cream, 0, 0, 4);
};

export const bowlingBall: Sign = (context) => {
  oval(context, palette.navy, 0, 0, 13);
  line(context, palette.cream, 3.6, "M0-7h.1M6-5h.1M2 1h.1");
};

export const tankard: Sign = (context) => {
  line(context, palette.wood, 2.4, "M6-3h5v9h-5");
  box(context, palette.orange, -9, -7, 16, 19, 2.5);
  line(context, palette.yellow, 1.8, "M-4 0v8M2 0v8");
  const foam = "M-9-4a4 4 0 0 1 2-7a5 5 0 0 1 8-1a5 5 0 0 1 6 8z";
  shape(context, palette.white, foam);
  line(context, palette.wood, 1.1, foam);
};

export const football: Sign = (context) => {
  oval(context, palette.ink, 0, 0, 14);
  oval(context, palette.white, 0, 0, 12.5);
  context.save();
  for (let patch = 0; patch < 5; patch++) {
    context.rotate((2 * Math.PI) / 5);
    shape(context, palette.ink, "M0 .5l-3.5-5h3v-4.5l-4-3.5q4.5-1.5 9 0l-4 3.5v4.5h3z");
  }
  context.restore();
};
