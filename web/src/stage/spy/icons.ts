// Things and traps, each about 30 units across and centred on the origin.

import type { SpyThing } from "../../generated/SpyThing";
import type { SpyTrap } from "../../generated/SpyTrap";
import { type Art, rect } from "../art";
import { palette } from "../palette";
import { disc } from "../path";

const { ink, slate, stone, mist, white, cream, tan, wood, sky, blue, lime, leaf, pine } = palette;
const { yellow, orange, red, violet } = palette;

export const THINGS: Record<SpyThing, Art> = {
  key: [
    [yellow, "M-4 -4L11 11M10 10l-4 4M5 5l-3 3", 4.4],
    [yellow, disc(-6, -6, 8)],
    [ink, disc(-7, -7, 2.8)],
  ],
  passport: [
    [red, "M-10 -13h17q3 0 3 3v20q0 3 -3 3h-17z"],
    [cream, `${disc(0, -3, 5.5)}${disc(0, -3, 2, 5.5)}M-5.5 -3h11M-5 8h10`, 1.4],
  ],
  money: [
    [pine, "M-12 -7l23 -5l3 13l-23 5z"],
    [leaf, rect(-14, -5, 28, 16)],
    [lime, rect(-11.5, -2.5, 23, 11)],
    [pine, disc(0, 3, 4) + disc(-8, 3, 1.3) + disc(8, 3, 1.3)],
  ],
  plans: [
    [blue, rect(-11, -10, 25, 20)],
    [white, "M-3 6v-7l6 -5l6 5v7zM3 6v-4", 1.5],
    [sky, "M-11 -10v20", 6],
  ],
  film: [
    [orange, "M0 10h14", 4.5],
    [slate, disc(-1, 0, 12.5)],
    [white, disc(-1, -6.5, 3.2) + disc(-1, 6.5, 3.2) + disc(-7.5, 0, 3.2) + disc(5.5, 0, 3.2)],
  ],
  cutters: [
    [orange, "M-2 0q-8 6 -6 13M2 0q8 6 6 13", 4.4],
    [mist, "M-1 -4l-3 -11q-7 9 1 17h6q8 -8 1 -17l-3 11z"],
    [ink, disc(0, -1, 1.6)],
  ],
  umbrella: [
    [tan, "M0 -14v24a3.5 3.5 0 0 1 -7 0", 2.2],
    [violet, "M-15 2a15 14 0 0 1 30 0q-5 -4 -10 0q-5 -4 -10 0q-5 -4 -10 0z"],
    [white, "M0 -12q-6 5 -5 14q5 -4 10 0q1 -9 -5 -14z"],
  ],
  mallet: [
    [tan, "M0 -4v18", 4],
    [wood, "M-12 -14q12 -2 24 0q2 7 0 14q-12 2 -24 0q-2 -7 0 -14z"],
    [cream, "M-7.5 -13.5v13M7.5 -13.5v13", 2],
  ],
};

export const TRAPS: Record<SpyTrap, Art> = {
  bomb: [
    [tan, "M5 -8q3 -8 9 -4", 2],
    [ink, `${disc(-1, 3, 11.5)}M2 -11l7 4l-3 5l-7 -4z`],
    [white, "M-8 2a7 7 0 0 1 5 -6", 2],
    [red, "M14 -19l2 4l5 0l-3 4l2 4l-5 -1l-3 4l-1 -5l-4 -2l5 -3z"],
    [yellow, disc(14, -12, 2.4)],
  ],
  bucket: [
    [stone, "M-11 -5a11 11 0 0 1 22 0", 1.2],
    [stone, "M-12 -5h24l-3 19h-18z"],
    [slate, "M-9.5 9h19", 1.5],
    [blue, `${disc(0, -5, 12, 4)}M2 -4h6v8a3 3 0 0 1 -6 0z`],
    [sky, "M-6 -5.5h6", 1.6],
  ],
};

export const REMOVERS: Record<SpyTrap, SpyThing> = { bomb: "cutters", bucket: "umbrella" };

export const TICK: Art = [
  [pine, disc(0, 0, 10)],
  [white, "M-5 0l3.5 4l6.5 -8", 3],
];
