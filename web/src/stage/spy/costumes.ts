// The two spies, facing right. The body stands on the origin; the head and hat sit on the neck.

import { type Art, rect } from "../art";
import { mix, palette } from "../palette";
import { disc } from "../path";

const { ink, slate, stone, white, cream, skin, wood, bark, blue, orange, red, yellow } = palette;

export interface Costume {
  name: string;
  coat: string;
  /** Reads well on the coat. */
  lettering: string;
  accent: string;
  skin: string;
  body: Art;
  head: Art;
  hat: Art;
}

const charcoal = mix(ink, slate, 0.2);
const brown = mix(wood, skin, 0.25);

export const COSTUMES: readonly [Costume, Costume] = [
  {
    name: "White",
    coat: white,
    lettering: ink,
    accent: blue,
    skin: brown,
    body: [
      [white, "M-7 -38h14l2 14l5 13q-14 4 -28 0l5 -13z"],
      [stone, "M3 -34l2 23", 1.2],
      [blue, rect(-9, -25, 18, 3.5)],
      [blue, "M-6 -36h12", 5],
    ],
    head: [
      [ink, "M-11 -19h12v19h-9q-9 0 -6 -9z"],
      [brown, `${disc(2, -10, 10.5)}M11 -11l4 5l-4 1z`],
      [ink, `M-9 -19h8q0 9 -8 13z${disc(3.5, -11, 3.8, 3.3)}${disc(11, -11, 2.8, 3.3)}`],
      [ink, "M-4 -13h16", 1.3],
      [white, "M2 -11l1.5 -1.5", 1.1],
      [red, "M4 -4q2.5 1.5 5 0", 1.8],
      [yellow, disc(-4, -4, 1.8)],
    ],
    hat: [
      [white, "M-10 -18l2 -13q4 -2 8 1q5 -4 9 -2l3 14z"],
      [blue, "M-10 -19l0.7 -5h20l1 5z"],
      [white, "M-20 -21q20 4 42 1q-1 4 -20 4q-19 0 -22 -5z"],
    ],
  },
  {
    name: "Black",
    coat: charcoal,
    lettering: white,
    accent: orange,
    skin,
    body: [
      [charcoal, "M-8 -38h16q10 12 6 27q-14 4 -28 0q-3 -15 6 -27z"],
      [cream, disc(7, -27, 1.3) + disc(8, -21, 1.3) + disc(8, -15, 1.3)],
      [orange, "M-7 -36h14", 5],
    ],
    head: [
      [skin, disc(1, -10, 11.5, 10.5)],
      [bark, "M-10 -17h5v8l-5 2z"],
      [white, disc(3, -12, 3) + disc(9.5, -12, 2.6, 3)],
      [ink, disc(4.2, -11.7, 1.5) + disc(10.4, -11.7, 1.5)],
      [bark, "M8 -7q-5 -2 -8 2q-2 0 -3 -2q0 7 11 3q10 4 10 -3q-1 2 -3 2q-3 -4 -7 -2z"],
      [mix(skin, red, 0.35), disc(8.5, -8, 2.8, 2.3)],
    ],
    hat: [
      [charcoal, "M-10 -18v-4a11 11 0 0 1 22 0v4z"],
      [orange, rect(-10, -23, 22, 4)],
      [charcoal, "M-15 -20q1 2.5 5 2.5h22q4 0 5 -2.5", 2.6],
      [stone, "M-5 -27q2 -3 5 -3", 1.3],
    ],
  },
];
