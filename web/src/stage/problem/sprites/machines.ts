// What drives, flies, sails or lifts.

import { mix, palette } from "../../palette";
import { box, line, oval, shape } from "../../shapes";
import { dark, type Drawings, pale } from "./dress";

const { ink, slate, stone, mist, white, sky, navy, yellow, red } = palette;

function wheel(context: CanvasRenderingContext2D, x: number, radius: number, stride: number): void {
  oval(context, ink, x, -radius, radius);
  oval(context, mist, x, -radius, radius / 2);
  const turn = stride / radius;
  oval(context, slate, x + (Math.cos(turn) * radius) / 4, -radius + (Math.sin(turn) * radius) / 4, 1.3);
}

export const MACHINES = {
  boat(context, { colour }) {
    oval(context, sky, 0, -3, 52, 5);
    box(context, white, 20, -42, 22, 22, [6, 9, 0, 0]);
    oval(context, navy, 31, -33, 4);
    shape(context, colour, "M-50 -22h102q-5 19 -24 19h-62q-13 0 -16 -19z");
    line(context, pale(colour), 3, "M-46 -18h92");
  },
  car(context, { colour, stride }) {
    shape(context, colour, "M-34 -22l9 -20q2 -4 7 -4h28q5 0 7 4l11 20z");
    shape(context, sky, "M-26 -26l7 -15h13v15zM-2 -26v-15h13l8 15z");
    box(context, colour, -44, -26, 88, 19, [8, 13, 5, 5]);
    box(context, yellow, 38, -21, 6, 5, 2);
    for (const x of [-25, 26]) wheel(context, x, 8.5, stride);
  },
  claw(context) {
    line(context, slate, 5, "M0 -52v8");
    line(context, mix(slate, stone, 0.4), 4.5, "M-26 -18l-3 -6v-11q0 -7 8 -7h42q8 0 8 7v11l-3 6");
    oval(context, yellow, 0, -43, 4.5);
  },
  crane(context) {
    line(context, dark(yellow), 2, "M-26 -6l10 -12l-10 -12l10 -12l-10 -12l10 -12l-10 -12");
    line(context, yellow, 4, "M-26 -4v-76h54M-16 -4v-76M-16 -68l14 -12");
    line(context, slate, 2, "M13 -78v10q-5 1 -3 5t6 -1");
    box(context, slate, -32, -7, 22, 7, 2);
  },
  lift(context, { colour }) {
    box(context, colour, -41, -68, 82, 68, 6);
    box(context, mix(colour, white, 0.85), -37, -61, 74, 57, 3);
  },
  plane(context, { colour }) {
    line(context, slate, 2, "M-8 -12v7M32 -12v7");
    for (const x of [-8, 32]) oval(context, ink, x, -4, 4);
    shape(context, colour, "M-52 -30l-4 -24h12l16 16z");
    shape(context, dark(stone), "M-54 -35q0 -5 8 -5h70q24 2 32 21q0 10 -14 10h-62q-22 -2 -34 -26z");
    shape(context, white, "M-52 -35q0 -4 7 -4h69q23 2 30 20q0 7 -13 7h-61q-21 -2 -32 -23z");
    shape(context, navy, "M34 -34q8 2 13 9h-13z");
    shape(context, colour, "M-14 -13h28l-26 13h-11z");
  },
  robot(context, { colour, stride }) {
    line(context, slate, 5, "M-37 -42q0 -7 20 -3M37 -42q0 -7 -20 -3");
    box(context, colour, -18, -50, 36, 38, 8);
    box(context, pale(colour), -9, -42, 18, 12, 3);
    line(context, slate, 2, "M0 -66v-5");
    oval(context, red, 0, -72, 2.5);
    box(context, stone, -15, -68, 30, 19, 7);
    box(context, ink, -11, -64, 22, 11, 5);
    for (const x of [-3, 6]) oval(context, sky, x, -58.5, 2.4);
    for (const x of [-9, 9]) wheel(context, x, 8, stride);
  },
  satellite(context, { colour }) {
    line(context, slate, 3, "M-20 -22h40M0 -34v-8");
    for (const x of [-44, 16]) {
      box(context, navy, x, -33, 28, 22, 2);
      line(context, sky, 1, `M${x + 9} -32v20M${x + 19} -32v20M${x + 1} -22h26`);
    }
    box(context, colour, -11, -36, 22, 30, 5);
    shape(context, stone, "M-13 -52q13 20 26 0z");
    oval(context, pale(colour), 0, -21, 5);
  },
  tray(context, { colour, stride }) {
    line(context, slate, 3, "M-26 -24v18M26 -24v18M-26 -13h52M-32 -26l-7 -14h-5");
    box(context, colour, -36, -29, 72, 7, 3);
    for (const x of [-26, 26]) wheel(context, x, 5, stride);
  },
  truck(context, { colour, stride }) {
    box(context, dark(colour), -52, -20, 102, 10, 3);
    line(context, dark(colour), 3, "M-50.5 -20v-12");
    shape(context, colour, "M20 -12v-32q0 -4 4 -4h14q4 0 6 4l8 14v14q0 4 -4 4z");
    shape(context, sky, "M26 -43h12l7 13h-19z");
    box(context, yellow, 48, -24, 4, 5, 1);
    for (const x of [-32, 34]) wheel(context, x, 9, stride);
  },
} satisfies Drawings;
