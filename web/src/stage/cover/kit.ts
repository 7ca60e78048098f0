// What tells the teams apart. Red has a disc and a crested helmet; blue has a diamond and a peaked cap.

import type { CoverRoleKind } from "../../generated/CoverRoleKind";
import { type Art, type Context, draw } from "../art";
import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { disc } from "../path";
import { scatter } from "../shapes";

const { ink, night, white, red, blue, navy, yellow, pink, sky, skin, tan, bark, wood } = palette;

export interface Kit {
  name: string;
  colour: string;
  /** Red's is pink, so that nobody takes it for blood. */
  paint: string;
  /** Dark enough for white lettering. */
  deep: string;
  pale: string;
  /** About 20 across. */
  emblem: string;
  /** About the middle of the head, facing right. */
  hat: Art;
  /** Of its two bodies. */
  skins: readonly [string, string];
}

const RED: Kit = {
  name: "Red",
  colour: red,
  paint: mix(pink, red, 0.15),
  deep: mix(red, night, 0.2),
  pale: mix(red, white, 0.72),
  emblem: disc(0, 0, 9),
  hat: [
    [yellow, "M-12 -4l-5 -4l5 -2l-2 -6l6 1l1 -5l5 3l4 -3l4 9z"],
    [red, "M-12 6q-4 -20 12 -20q10 0 12 8h-17l-1 12z"],
    [white, disc(-8, 1, 2.2)],
  ],
  skins: [skin, wood],
};

const BLUE: Kit = {
  name: "Blue",
  colour: blue,
  paint: mix(blue, sky, 0.15),
  deep: mix(blue, navy, 0.6),
  pale: mix(blue, white, 0.72),
  emblem: "M0 -11.5l11.5 11.5l-11.5 11.5l-11.5 -11.5z",
  hat: [
    [bark, "M-11 -4q-3 7 1 11l5 -3v-8z"],
    [blue, "M-12 -4q-1 -12 11 -12t12 10z"],
    [navy, "M2 -9q11 -3 19 2q-1 2 -4 2h-15z"],
    [white, "M-3 -14l3.5 3.5l-3.5 3.5l-3.5 -3.5z"],
  ],
  skins: [tan, skin],
};

export const TEAMS = [0, 1] as const;
export const teamOf = (body: number): number => body >> 1;
export const kitOf = (team: number): Kit => (team === 0 ? RED : BLUE);
export const rivalKit = (team: number): Kit => kitOf(1 - team);

/** About 20 across. */
export const SPLAT =
  disc(0, 0, 6.2, 5.6) +
  disc(5.5, -4, 3.2) +
  disc(-6, -2.5, 3) +
  disc(-2.5, 6, 2.8) +
  disc(6, 4, 2.2) +
  disc(-1, -7, 2) +
  disc(10.5, -8, 1.5) +
  disc(-10.5, 5.5, 1.4) +
  disc(10.5, 7, 1);

/** Fresh paint, rimmed in white. `key` turns it. */
export function paintBurst(context: Context, paint: string, at: Point, size: number, key: number): void {
  const art: Art = [
    [white, SPLAT, 2.2],
    [paint, SPLAT],
  ];
  draw(context, art, at, { size, turn: 6 * scatter(key) });
}

export const SHIELD = "M0 -6l5 2v4q0 4 -5 6q-5 -2 -5 -6v-4z";
const SIGHTS = `${disc(0, 0, 4)}M0 -6v3M0 6v-3M-6 0h3M6 0h-3`;

/** The signs of the roles, as strokes about 12 across, and their names. */
export const ROLES: Record<CoverRoleKind, readonly [sign: string, short: string]> = {
  defend: [SHIELD, "defend"],
  overwatch: [`M-6.5 0q6.5 -8 13 0q-6.5 8 -13 0z${disc(0, 0, 1)}`, "overwatch"],
  "attack-carefully": [SIGHTS, "attack"],
  "attack-recklessly": ["M2 -6l-6 7h4l-2 5l6 -7h-4z", "charge"],
  "move-carefully": ["M-5 0h10m-4 -4l4 4l-4 4", "move"],
  "move-recklessly": ["M-5 -4l4 4l-4 4M1 -4l4 4l-4 4", "dash"],
};

const GOGGLES = "M2 -4h9q3.5 0 3.5 3.5v1q0 4 -4 4q-2.5 0 -3.5 -1.5q-1 1.5 -4 1.5q-4 0 -4 -4v-1.5q0 -3 3 -3z";
export const FACE: Art = [
  [ink, "M-10 -1h9", 2.5],
  [ink, GOGGLES, 2.2],
  [white, GOGGLES],
];
