// What furnishes each kind of room. A piece stands on the origin and is about 60 by 32 units.

import { type Art, rect } from "../art";
import { palette } from "../palette";
import { disc } from "../path";

const { ink, slate, stone, mist, white, cream, sand, tan, wood, bark, sky, blue, navy, teal } = palette;
const { lime, leaf, pine, yellow, orange, red, pink, violet } = palette;

const TABLE: Art = [[bark, rect(-30, -32, 60, 5) + rect(-26, -28, 4, 28) + rect(22, -28, 4, 28)]];
const DESK: Art = [
  [wood, rect(4, -28, 22, 26)],
  ...TABLE,
  [sand, "M10 -21h6M10 -10h6", 2],
  [slate, "M-17 0l-2 -13h14l-2 13z"],
];
const TRUNK: Art = [
  [wood, "M-27 0v-22q0 -10 10 -10h34q10 0 10 10v22z"],
  [bark, rect(-18, -32, 5, 32) + rect(13, -32, 5, 32) + rect(-27, -20, 54, 2)],
  [yellow, rect(-3, -23, 6, 9)],
];
const COT: Art = [
  [pink, rect(-26, -17, 52, 9)],
  [white, "M-27 -34v33M27 -34v33M-27 -29h54M-27 -7h54M-16 -29v22M-5 -29v22M5 -29v22M16 -29v22", 3],
];
const BED: Art = [
  [white, rect(-28, -21, 56, 12) + disc(18, -24, 9, 5)],
  [blue, "M-28 -7v-13q0 -7 8 -7h27v20z"],
  [bark, "M-29 -26v24M29 -38v36M-29 -7h58", 4],
];
const BATH: Art = [
  [slate, "M-17 -6l-3 5M17 -6l3 5M26 -27v-12q-4 -5 -8 0", 3],
  [mist, disc(-16, -29, 6) + disc(-7, -30, 5) + disc(2, -28, 4)],
  [white, "M-31 -28h62v4h-3q0 19 -15 19h-26q-15 0 -15 -19h-3z"],
];
const PAINTS: Art = [
  ...TABLE,
  [red, rect(-18, -13, 11, 13)],
  [blue, rect(-5, -18, 11, 18)],
  [yellow, rect(8, -11, 11, 11)],
];
const PLINTH: Art = [
  [white, rect(-25, -32, 50, 6) + rect(-18, -27, 36, 23) + rect(-23, -5, 46, 5)],
  [stone, "M-11 -22v13M-4 -22v13M4 -22v13M11 -22v13", 1.5],
];
const SHELVES: Art = [[bark, rect(-29, -33, 58, 33)]];
const BOOKS: Art = [
  ...SHELVES,
  [red, "M-22 -28v8M2 -28v8M-8 -13v8M20 -13v8", 4.5],
  [sand, "M-16 -27v7M8 -28v8M21 -27v7M-22 -13v8M7 -12v7", 4.5],
  [teal, "M-10 -28v8M14 -27v7M-15 -12v7M1 -13v8M13 -13v8", 4.5],
];
const JARS: Art = [
  ...SHELVES,
  [orange, rect(-24, -27, 11, 9) + rect(3, -12, 11, 9)],
  [lime, rect(-7, -27, 11, 9) + rect(-22, -12, 17, 9)],
  [pink, rect(11, -27, 11, 9)],
  [cream, "M-24 -28h11M-7 -28h11M11 -28h11M3 -13h11M-27 -17h54", 2],
];
const VAULTING_HORSE: Art = [
  [slate, "M-16 -20l-7 19M16 -20l7 19M-9 -5h18", 3],
  [ink, rect(-12, -10, 5, 10) + rect(7, -10, 5, 10)],
  [wood, "M-22 -25h44", 14],
];
const SOFA: Art = [
  [bark, "M-22 -6v5M22 -6v5", 4],
  [red, "M-25 -5v-20q0 -8 8 -8h34q8 0 8 8v20z"],
  [red, "M-26 -19v10M26 -19v10", 9],
  [cream, "M-19 -14h38M0 -28v14", 1.5],
];
const PIANO: Art = [
  [navy, rect(-28, -34, 56, 24) + rect(-28, -11, 5, 11) + rect(23, -11, 5, 11)],
  [white, rect(-25, -21, 50, 8)],
  [ink, "M-19 -20v3M-13 -20v3M-4 -20v3M2 -20v3M8 -20v3M17 -20v3", 2.4],
];
const STOVE: Art = [
  [white, rect(-29, -30, 58, 30)],
  [slate, rect(-30, -33, 60, 4) + rect(-24, -20, 26, 16)],
  [orange, rect(-21, -13, 20, 6)],
  [red, disc(-20, -25, 2) + disc(-11, -25, 2) + disc(-2, -25, 2)],
  [stone, "M8 -26v23M13 -20v6", 2],
];
const SIDEBOARD: Art = [
  ...TABLE,
  [wood, rect(-22, -27, 44, 11)],
  [yellow, disc(-10, -21, 2) + disc(10, -21, 2)],
];
const TYRES: Art = [
  [red, rect(-2, -32, 31, 32)],
  [white, "M5 -24h17M5 -16h17M5 -8h17", 2],
  [ink, disc(-15, -15, 15)],
  [stone, disc(-15, -15, 7)],
];
const WASHER: Art = [
  [white, rect(-4, -34, 32, 34)],
  [slate, disc(12, -14, 11) + disc(22, -29, 2)],
  [sky, disc(12, -14, 8)],
  [pink, disc(-19, -21, 9, 6)],
  [tan, "M-31 -21h24l-3 21h-18z"],
];
const BENCH: Art = [...TABLE, [slate, "M-7 -12v-5h14v5", 2], [red, rect(-16, -13, 32, 13)]];
const SAFE: Art = [
  [slate, rect(-24, -34, 48, 34)],
  [stone, rect(-20, -30, 40, 26)],
  [slate, `${disc(0, -17, 6)}M-9 -17h18M0 -26v18`, 2],
];
const BARRELS: Art = [
  [bark, disc(-15, -15, 15) + disc(15, -15, 15)],
  [wood, disc(-15, -15, 12) + disc(15, -15, 12)],
  [bark, "M-25 -19h20M5 -19h20M-15 -11v4M15 -11v4", 2],
];

// These hang on the wall, centred on the origin.
const WINDOW: Art = [
  [white, rect(-19, -18, 38, 36)],
  [blue, rect(-16, -15, 32, 30)],
  [white, "M0 -15v30M-16 0h32", 2],
  [red, "M-23 -20h15q-1 16 -10 22v18h-5zM23 -20h-15q1 16 10 22v18h5z"],
];
const PORTHOLE: Art = [
  [white, disc(0, 0, 17)],
  [blue, disc(0, 0, 13)],
  [white, "M0 -13v26M-13 0h26", 2],
];
const PICTURE: Art = [
  [wood, rect(-21, -16, 42, 32)],
  [sky, rect(-17, -12, 34, 24)],
  [yellow, disc(9, -5, 4)],
  [pine, "M-17 12v-5l10 -13l10 12l5 -4l9 7v3z"],
];
const CLOCK: Art = [
  [bark, disc(0, -3, 14)],
  [white, disc(0, -3, 11)],
  [ink, "M0 -11v8l5 3", 2],
];
const PANS: Art = [
  [slate, "M-22 -14h44M-13 -14v14M3 -14v12M16 -14v18", 2.5],
  [orange, disc(-13, 6, 9) + disc(3, 2, 6)],
  [slate, disc(16, 7, 3, 5)],
];
const FERN: Art = [
  [leaf, "M0 2q-16 -4 -15 -16q10 1 15 12q-6 -12 0 -19q6 7 0 19q5 -11 15 -12q1 12 -15 16z"],
  [orange, "M-8 0h16l-2 13h-12z"],
  [bark, "M-19 14h38", 3],
];
const PIPES: Art = [
  [slate, "M-26 14v-14h34v-16M8 0h18v14", 5],
  [red, `${disc(-9, 0, 7)}M-16 0h14M-9 -7v14`, 2],
];

export interface Furnishing {
  paper: string;
  piece: Art;
  hanging: Art;
}

const HALL: Furnishing = { paper: tan, piece: SIDEBOARD, hanging: CLOCK };

const FURNISHINGS: Record<string, Furnishing> = {
  attic: { paper: tan, piece: TRUNK, hanging: PORTHOLE },
  nursery: { paper: yellow, piece: COT, hanging: WINDOW },
  bedroom: { paper: pink, piece: BED, hanging: WINDOW },
  bathroom: { paper: blue, piece: BATH, hanging: PORTHOLE },
  studio: { paper: lime, piece: PAINTS, hanging: PICTURE },
  study: { paper: leaf, piece: DESK, hanging: WINDOW },
  gallery: { paper: violet, piece: PLINTH, hanging: PICTURE },
  library: { paper: orange, piece: BOOKS, hanging: FERN },
  office: { paper: blue, piece: DESK, hanging: CLOCK },
  gym: { paper: yellow, piece: VAULTING_HORSE, hanging: CLOCK },
  lounge: { paper: lime, piece: SOFA, hanging: PICTURE },
  parlour: { paper: pink, piece: PIANO, hanging: WINDOW },
  kitchen: { paper: teal, piece: STOVE, hanging: PANS },
  hall: HALL,
  pantry: { paper: yellow, piece: JARS, hanging: FERN },
  garage: { paper: stone, piece: TYRES, hanging: PORTHOLE },
  laundry: { paper: blue, piece: WASHER, hanging: PIPES },
  workshop: { paper: orange, piece: BENCH, hanging: PORTHOLE },
  vault: { paper: violet, piece: SAFE, hanging: CLOCK },
  cellar: { paper: wood, piece: BARRELS, hanging: PIPES },
};

/** `library2` is furnished like `library`. */
export const furnishing = (name: string): Furnishing => FURNISHINGS[name.replace(/\d+$/, "")] ?? HALL;
