// How the teams and their members are told apart: by emblem, shirt, hat and hair, as well as by colour.

import type { SceneScenery } from "../../generated/SceneScenery";
import { mix, palette } from "../palette";
import { disc } from "../path";
import { box, line, oval, shape } from "../shapes";
import type { Context } from "./stage";

const { ink, slate, white, cream, bark, wood, skin, blue, red, teal, violet, orange, pink, yellow } = palette;

export interface Livery {
  colour: string;
  /** Dark enough to bear white lettering. */
  deep: string;
  /** Both in SVG notation. The emblem is about its middle. */
  emblem: string;
  shirt: [colour: string, outline: string];
}

const COLOURS = [blue, red, teal, violet, orange, pink, slate];
const EMBLEMS = [
  disc(0, 0, 4.2),
  "M0 -5l5 9h-10z",
  "M-4 -4h8v8h-8z",
  "M0 -5.5l5 5.5l-5 5.5l-5 -5.5z",
  "M-5 -2h3v-3h4v3h3v4h-3v3h-4v-3h-3z",
];
const SHIRTS: Livery["shirt"][] = [
  [white, "M-10 -33h20v3h-20zM-11 -27h22v3h-22zM-11 -21h22v3h-22z"],
  [ink, "M-11 -30q0 -8 9 -8l1 22h-10zM11 -30q0 -6 -4 -7l-1 21h5z"],
  [cream, "M-9 -35l4 -3l16 18v4h-3z"],
];

const nth = <Item>(items: Item[], index: number): Item => items[index % items.length] as Item;

export function liveryOf(team: number): Livery {
  const colour = nth(COLOURS, team);
  return { colour, deep: mix(colour, ink, 0.38), emblem: nth(EMBLEMS, team), shirt: nth(SHIRTS, team) };
}

/** About the middle of a head of radius 14, facing right. `behind` is drawn before the face. */
interface Head {
  skin: string;
  behind?(context: Context): void;
  front(context: Context, livery: Livery): void;
}

const AUBURN = mix(orange, bark, 0.45);

const HEADS: Head[] = [
  {
    skin,
    behind(context) {
      for (const at of [0, 1, 2]) oval(context, AUBURN, -14 - 2 * at, 7 + 7 * at, 5.5 - at * 0.7);
      oval(context, AUBURN, -3, -1, 14.5);
    },
    front(context, { deep }) {
      shape(context, AUBURN, "M-14 4q-2 -18 14 -18q12 0 14 9q-12 2 -19 -3q-1 9 -9 12z");
      shape(context, white, "M-3 -17q-6 -17 -21 -12q5 11 21 12z");
      shape(context, deep, "M-22 -15q7 1 10 -2q12 -14 24 0q3 3 10 2q-3 9 -22 7q-19 2 -22 -7z");
      line(context, yellow, 1.8, "M-22 -15q3 9 22 7q19 2 22 -7");
    },
  },
  {
    skin: mix(wood, bark, 0.35),
    front(context, { colour }) {
      shape(context, ink, "M-14 3q-2 -10 3 -13h6q0 8 -5 9z");
      box(context, white, -13, -21, 26, 12, [9, 9, 2, 2]);
      box(context, colour, -15, -12, 30, 5, 2.5);
      oval(context, colour, 0, -23, 4);
    },
  },
  {
    skin: mix(skin, cream, 0.25),
    front(context, { colour }) {
      shape(context, ink, "M-13 1q6 6 11 5q8 -3 16 0q1 12 -9 18l-3 -4l-4 3q-11 -8 -11 -22z");
      line(context, white, 1.6, "M3 10h6");
      line(context, ink, 1.4, "M-13 -8l23 7");
      oval(context, ink, 9.5, -0.5, 3.8);
      shape(context, ink, "M-24 -7q6 -5 9 -13q15 -13 30 0q3 8 9 13q-24 -4 -48 0z");
      line(context, colour, 2.6, "M-23 -7q23 -4 46 0");
      line(context, white, 1.4, "M-4 -13l10 -4M-4 -17l10 4");
      oval(context, white, 1, -20, 3.6, 3.2);
    },
  },
  {
    skin: mix(skin, wood, 0.45),
    behind(context) {
      shape(context, ink, "M-14 -6q-8 14 -5 25q9 3 16 -3l10 -20z");
    },
    front(context, { colour }) {
      shape(context, colour, "M-15 0q-2 -18 15 -17q13 0 14.5 11q-17 -3 -29.5 6zM-13 -4l-13 -6l3 9l-3 8z");
      for (const x of [-8, 0, 8]) oval(context, white, x, x === 0 ? -12.5 : -9, 1.7);
      line(context, yellow, 1.8, disc(-8, 9, 3.2));
    },
  },
  {
    skin,
    front(context, { colour }) {
      shape(context, white, "M-12 3q6 6 12 4q7 -2 13 0q-2 12 -12 12t-13 -16z");
      box(context, yellow, -11, -22, 22, 14, [8, 8, 0, 0]);
      box(context, colour, -11, -13, 22, 4);
      line(context, yellow, 4, "M-21 -7h42");
    },
  },
  {
    skin: bark,
    behind(context) {
      for (const x of [-11, 0, 9]) oval(context, ink, x, x === 0 ? -13 : -8, 9.5);
    },
    front: (context, { colour }) => line(context, colour, 5, "M-13 -5q13 -7 25 -3"),
  },
];

/** Six agents in two or three equal teams all differ. */
export function costumeOf({ things }: SceneScenery, agent: number): { livery: Livery; head: Head } {
  const team = things[agent]?.team ?? 0;
  const rank = things.slice(0, agent).filter((other) => other.team === team).length;
  return { livery: liveryOf(team), head: nth(HEADS, rank < 2 ? 2 * team + rank : team + rank + 2) };
}
