// Each is drawn about the middle of its foot, facing right.

import type { Sprite } from "../../../generated/Sprite";
import { mix, palette } from "../../palette";
import { box, line, oval, shape } from "../../shapes";

export interface Dress {
  colour: string;
  /** How far it has come, or 0 at rest. */
  stride: number;
  length: number;
}

type Drawing = (context: CanvasRenderingContext2D, dress: Dress) => void;

const { ink, slate, stone, mist, white, sky, skin, bark, wood, yellow, navy } = palette;
const dark = (colour: string): string => mix(colour, ink, 0.28);
const pale = (colour: string): string => mix(colour, white, 0.45);

function wheel(context: CanvasRenderingContext2D, x: number, radius: number, stride: number): void {
  oval(context, ink, x, -radius, radius);
  oval(context, mist, x, -radius, radius / 2);
  const turn = stride / radius;
  oval(context, slate, x + (Math.cos(turn) * radius) / 4, -radius + (Math.sin(turn) * radius) / 4, 1.3);
}

export const DRAWINGS: Record<Sprite, Drawing> = {
  ball(context, { colour }) {
    oval(context, dark(colour), 0, -16, 16);
    oval(context, colour, -1, -17.5, 14.5);
    line(context, pale(colour), 3, "M-9 -22q3 -5 8 -6");
  },
  block(context, { colour }) {
    box(context, dark(colour), -24, -36, 48, 36, 6);
    box(context, pale(colour), -24, -36, 48, 32, 6);
  },
  claw(context) {
    line(context, slate, 5, "M0 -46v8");
    line(context, slate, 4, "M-18 -16l-3 -9v-7q0 -5 6 -5h30q6 0 6 5v7l-3 9");
    oval(context, yellow, 0, -38, 4);
  },
  crane(context) {
    line(context, dark(yellow), 2, "M-26 -6l10 -12l-10 -12l10 -12l-10 -12l10 -12l-10 -12");
    line(context, yellow, 4, "M-26 -4v-76h54M-16 -4v-76M-16 -68l14 -12");
    line(context, slate, 2, "M13 -78v10q-5 1 -3 5t6 -1");
    box(context, slate, -32, -7, 22, 7, 2);
  },
  crate(context, { colour }) {
    box(context, dark(colour), -19, -34, 38, 34, 4);
    box(context, colour, -16, -31, 32, 28, 2);
    line(context, dark(colour), 3, "M-15 -4l30 -26");
    line(context, pale(colour), 2, "M-12 -27h12");
  },
  lift(context, { colour }) {
    box(context, colour, -41, -68, 82, 68, 6);
    box(context, mix(colour, white, 0.85), -37, -56, 74, 52, 3);
  },
  pawn(context, { colour }) {
    shape(context, dark(colour), "M-14 0q0 -8 8 -11l2 -15h8l2 15q8 3 8 11z");
    oval(context, colour, 0, -32, 10);
    oval(context, pale(colour), -3, -35, 3);
  },
  person(context, { colour, stride }) {
    const swing = Math.sin(stride / 7) * 7;
    line(context, navy, 6, `M-4 -16l${swing} 13M4 -16l${-swing} 13`);
    box(context, colour, -10, -34, 20, 21, [9, 9, 3, 3]);
    line(context, dark(colour), 5, `M-10 -29l${-3 - swing / 2} 11M10 -29l${3 + swing / 2} 11`);
    oval(context, skin, 0, -42, 9.5);
    shape(context, bark, "M-10 -41a10 10 0 0 1 19.5 -5q-9 2 -13 -1q-1 5 -6.5 6z");
    for (const x of [0, 5.5]) oval(context, ink, x, -41.5, 1.2);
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
    oval(context, palette.red, 0, -72, 2.5);
    box(context, stone, -15, -68, 30, 19, 7);
    box(context, ink, -11, -64, 22, 11, 5);
    for (const x of [-3, 6]) oval(context, sky, x, -58.5, 2.4);
    for (const x of [-9, 9]) wheel(context, x, 8, stride);
  },
  slab(context, { length }) {
    box(context, bark, -length / 2, -12, length, 12, 3);
    box(context, wood, -length / 2, -12, length, 8, 3);
  },
  truck(context, { colour, stride }) {
    box(context, dark(colour), -52, -20, 102, 10, 3);
    line(context, dark(colour), 3, "M-50.5 -20v-12");
    shape(context, colour, "M20 -12v-32q0 -4 4 -4h14q4 0 6 4l8 14v14q0 4 -4 4z");
    shape(context, sky, "M26 -43h12l7 13h-19z");
    box(context, yellow, 48, -24, 4, 5, 1);
    for (const x of [-32, 34]) wheel(context, x, 9, stride);
  },
};
