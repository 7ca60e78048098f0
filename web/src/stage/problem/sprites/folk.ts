// People and creatures.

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
  blue,
  navy,
  yellow,
  orange,
  red,
  pink,
  violet,
  skin,
} = palette;

/** Legs and a trunk. Returns how far the limbs swing. */
function walker(context: CanvasRenderingContext2D, coat: string, legs: string, stride: number): number {
  const swing = Math.sin(stride / 7) * 7;
  line(context, legs, 6, `M-4 -16l${swing} 13M4 -16l${-swing} 13`);
  box(context, coat, -10, -34, 20, 21, [9, 9, 3, 3]);
  return swing;
}

function face(context: CanvasRenderingContext2D, ...eyes: number[]): void {
  oval(context, skin, 0, -42, 9.5);
  for (const x of eyes) oval(context, ink, x, -41.5, 1.2);
}

export const FOLK = {
  dragon(context) {
    const hide = mix(red, pink, 0.15);
    shape(context, dark(hide), "M-8 -44q-12 -34 -4 -44q14 8 26 30z");
    shape(context, hide, "M20 -24q22 6 24 -14l8 2q2 32 -34 30z");
    shape(context, orange, "M41 -36l9 -14l5 17z");
    for (const x of [-14, 10]) box(context, dark(hide), x, -14, 14, 14, [4, 4, 3, 6]);
    oval(context, hide, 2, -27, 26, 22);
    line(context, hide, 19, "M-10 -34q-10 -12 -10 -28");
    shape(context, yellow, "M-25 -52q-5 40 19 46q-10 -22 -10 -46z");
    shape(context, orange, "M4 -38q2 -36 36 -46q-3 10 6 20q-10 2 -8 14q-11 -2 -13 10z");
    line(context, dark(hide), 3, "M4 -38q2 -36 36 -46M14 -60l24 10");
    shape(context, cream, "M-24 -76l6 -14l3 15zM-15 -74l11 -10l-4 15z");
    oval(context, hide, -22, -67, 15, 12);
    box(context, hide, -46, -69, 26, 15, 7);
    oval(context, white, -25, -70, 4.2);
    oval(context, ink, -26.2, -69.6, 2.1);
    oval(context, dark(hide), -41, -64.5, 1.4);
    line(context, dark(hide), 1.6, "M-42 -58.5h13q3 0 4 -2M-31 -75l9 -2");
    shape(context, orange, "M-47 -60q-14 -6 -20 8l6 -1q-4 6 -2 11q14 -4 16 -18z");
    shape(context, yellow, "M-48 -59q-9 0 -11 11q9 -3 11 -11z");
  },
  knight(context, { stride }) {
    const swing = walker(context, stone, slate, stride);
    shape(context, blue, "M-7 -34h14v23l-7 3l-7 -3z");
    box(context, bark, -10, -20, 20, 3);
    line(context, stone, 5, `M-10 -29l${-4 - swing / 2} 10M10 -29l${4 + swing / 2} 10`);
    shape(context, red, "M1 -53q-3 -12 -17 -5q7 1 7 8z");
    box(context, stone, -11, -54, 22, 21, [11, 11, 5, 5]);
    box(context, skin, -4, -46, 14, 11, 4);
    for (const x of [0.5, 6]) oval(context, ink, x, -41.5, 1.2);
    line(context, mist, 2.5, "M-6 -47.5h16");
  },
  monster(context) {
    for (const x of [-11, 11]) oval(context, dark(violet), x, -4, 8, 4);
    shape(context, cream, "M-17 -41q-7 -7 -3 -15q2 7 10 8zM17 -41q7 -7 3 -15q-2 7 -10 8z");
    line(context, dark(violet), 6, "M-20 -26l-5 10M20 -26l5 10");
    box(context, violet, -21, -50, 42, 46, [20, 20, 12, 12]);
    oval(context, pale(violet), 0, -12, 11, 6);
    for (const x of [-9, 6]) {
      oval(context, white, x, -35, 5.5);
      oval(context, ink, x - 1.5, -34.5, 2.4);
    }
    line(context, ink, 1.8, "M-11 -24q10 4 19 0");
    shape(context, white, "M-9 -23l2 -5l2.5 6zM6 -23l-2 -5l-2.5 6z");
  },
  pawn(context, { colour }) {
    shape(context, dark(colour), "M-14 0q0 -8 8 -11l2 -15h8l2 15q8 3 8 11z");
    oval(context, colour, 0, -32, 10);
    oval(context, pale(colour), -3, -35, 3);
  },
  person(context, { colour, stride }) {
    const swing = walker(context, colour, navy, stride);
    line(context, dark(colour), 5, `M-10 -29l${-3 - swing / 2} 11M10 -29l${3 + swing / 2} 11`);
    face(context, 0, 5.5);
    shape(context, bark, "M-10 -41a10 10 0 0 1 19.5 -5q-9 2 -13 -1q-1 5 -6.5 6z");
  },
  smith(context, { stride }) {
    walker(context, orange, navy, stride);
    box(context, bark, -7, -31, 14, 20, 3);
    line(context, skin, 5, "M-10 -29l-6 7M10 -29l5 9");
    line(context, wood, 2.5, "M-16 -19v-17");
    box(context, slate, -22, -41, 12, 7, 2);
    face(context, -4, 2);
    shape(context, ink, "M-9.5 -41q8 6 19 -1q0 13 -10 13q-9 0 -9 -12z");
    shape(context, red, "M-9.5 -45a10 10 0 0 1 19 0z");
  },
  wizard(context) {
    line(context, wood, 2.5, "M-18 -1v-42");
    oval(context, yellow, -18, -45, 4);
    shape(context, blue, "M-14 0l6 -34h16l6 34z");
    line(context, dark(blue), 5, "M-8 -28l-8 5M8 -28l7 8");
    face(context, -4, 2);
    shape(context, mist, "M-9 -40q8 4 18 0q-2 15 -10 21q-7 -7 -8 -21z");
    shape(context, dark(blue), "M-15 -45l7 -4l10 -17l6 17l7 4z");
    oval(context, yellow, 1, -53, 1.8);
  },
} satisfies Drawings;
