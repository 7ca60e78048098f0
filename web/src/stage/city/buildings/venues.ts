// A venue is cut away under a row of bulbs, so that its crowd can be seen.

import type { Point } from "../../painter";
import { mix, palette } from "../../palette";
import { box, line, oval, placed, shape } from "../../shapes";
import { lamplight } from "../light";
import { type Context, cycle } from "../town";
import { type Building, door } from "./building";
import { bowlingBall, football, roundSign, type Sign, tankard } from "./signs";

const rust = mix(palette.orange, palette.bark, 0.5);

/** Staggered rows of standing room, at these heights. */
function rows(reach: number, ...ys: number[]): Point[] {
  return ys.flatMap((y, row) => {
    const count = Math.floor(reach / 7) - (row % 2);
    return Array.from({ length: count }, (_, seat) => ({ x: (seat - (count - 1) / 2) * 14, y }));
  });
}

function bulbs(context: Context, reach: number, y: number, isOpen: boolean, time: number): void {
  for (let bulb = 0; 24 + bulb * 10 < reach; bulb++) {
    const isLit = isOpen && (bulb + Math.floor(time / 3)) % 3 > 0;
    for (const side of [-1, 1]) oval(context, isLit ? palette.cream : rust, side * (24 + bulb * 10), y, 2.4);
  }
}

/** `inner` is the reach of the room; `outside` adds to the walls, and `decor` to the room. */
function club(
  sign: Sign,
  inner: number,
  outside: (context: Context) => void,
  decor: (context: Context, time: number) => void,
): Building {
  return {
    reach: inner + 10,
    height: 88,
    windows: [],
    seats: rows(inner, -28, -17, -6).filter(({ x, y }) => y < -20 || Math.abs(x) > 14),
    paint(context) {
      box(context, palette.orange, -inner - 6, -70, inner * 2 + 12, 70);
      box(context, rust, -inner - 2, -66, inner * 2 + 4, 64, 3);
      outside(context);
      box(context, palette.orange, -inner - 8, -77, inner * 2 + 16, 13, 4);
    },
    hall: {
      behind(context, isOpen, { time }) {
        box(context, isOpen ? lamplight : mix(palette.slate, rust, 0.3), -inner, -64, inner * 2, 60, 2);
        if (!isOpen) {
          line(context, palette.ink, 0.7, `M${-inner} -58${`h${inner * 2}m${-inner * 2} 6`.repeat(9)}`);
          return;
        }
        box(context, mix(palette.tan, lamplight, 0.45), -inner, -34, inner * 2, 30);
        decor(context, time);
      },
      before(context, isOpen, { time }) {
        door(context, rust, 16);
        bulbs(context, inner + 4, -70.5, isOpen, time);
        roundSign(context, sign, rust, -71, 17);
      },
    },
  };
}

function pin(context: Context, x: number, y: number, size: number): void {
  placed(context, { x, y }, () => {
    context.scale(size, size);
    shape(context, palette.white, "M-4 0c-7-16 1-22 1-29c-5-13 11-13 6 0c0 7 8 13 1 29z");
    shape(context, palette.red, "M-3-29h6v2h-6zM-3.5-25h7l.7 2h-8.4z");
  });
}

export const bowlingAlley = club(
  bowlingBall,
  70,
  (context) => {
    shape(context, rust, "M-76-76q76-24 152 0z");
    for (const x of [-83, 83]) pin(context, x, 2, 1.55);
  },
  (context) => {
    for (const x of [-55, -30, 30, 55]) {
      box(context, palette.navy, x - 10, -61, 20, 17, [5, 5, 0, 0]);
      for (const along of [-5, 0, 5]) pin(context, x + along, -45, 0.34);
      shape(context, palette.cream, `M${x - 10}-44h20l2 24h-24z`);
    }
  },
);

export const sportsBar = club(
  tankard,
  66,
  (context) => {
    shape(context, rust, "M-74-76l12-12h124l12 12z");
  },
  (context, time) => {
    box(context, palette.ink, -58, -62, 34, 19, 2);
    box(context, palette.leaf, -56, -60, 30, 15);
    oval(context, palette.white, -41 + Math.sin(time / 3) * 11, -53 + Math.cos(time / 2) * 4, 1.8);
    for (let bottle = 0; bottle < 6; bottle++) {
      const colour = cycle([palette.pine, palette.red, palette.bark], bottle);
      shape(context, colour, `M${25 + bottle * 6}-50v-7l1-1v-3h2v3l1 1v7z`);
    }
    line(context, palette.bark, 2, "M22-49h40");
    box(context, palette.wood, -66, -41, 132, 9);
  },
);

/** Two teams chase the ball up and down the pitch. */
function match(context: Context, time: number): void {
  const ball = Math.sin(time / 5) * 62;
  for (let player = 0; player < 6; player++) {
    const x = ball * 0.45 + (player - 2.5) * 19 + Math.sin(time / 2.5 + player * 2) * 6;
    const y = -34 - ((player * 2) % 3) * 6;
    const stride = Math.sin(time * 3 + player) * 2.5;
    line(context, palette.ink, 1.5, `M${x - stride} ${y}L${x} ${y - 5}L${x + stride} ${y}`);
    box(context, player % 2 ? palette.red : palette.white, x - 2.5, y - 10, 5, 6, 2);
    oval(context, player % 3 ? palette.skin : palette.wood, x, y - 12, 2.5);
  }
  oval(context, palette.white, ball, -38 - Math.abs(Math.sin(time / 1.5)) * 9, 2.2);
}

export const stadium: Building = {
  reach: 114,
  height: 122,
  windows: [],
  seats: rows(98, -85, -73, -61),
  paint(context) {
    for (const x of [-112, 112]) {
      line(context, palette.slate, 3, `M${x}-20v-98`);
      box(context, palette.slate, x - 12, -130, 24, 15, 3);
    }
    box(context, rust, -108, -112, 216, 100, [20, 20, 0, 0]);
    box(context, palette.orange, -111, -118, 222, 11, 6);
    box(context, palette.orange, -112, -58, 224, 58, [6, 6, 14, 14]);
  },
  hall: {
    behind(context, isOpen, { frame, time }) {
      const shaded = (colour: string): string => (isOpen ? colour : mix(colour, palette.slate, 0.6));
      box(context, shaded(lamplight), -102, -107, 204, 50, [6, 6, 0, 0]);
      for (const y of [-87, -75, -63]) box(context, shaded(palette.tan), -102, y, 204, 5);
      shape(context, shaded(palette.leaf), "M-94-55h188l10 30h-208z");
      line(
        context,
        shaded(palette.cream),
        1.1,
        "M-89-52h178l8 23h-194zM0-52v23M-91-47h17l-3 12h-18M91-47h-17l3 12h18M-14-41a14 6 0 1 0 0-.1",
      );
      if (frame.gameOn) match(context, time);
      for (const x of [-112, 112]) {
        line(
          context,
          isOpen ? palette.cream : palette.stone,
          4.6,
          `M${x - 7}-125.5h.1m7 0h.1m7 0h.1m0 6h.1m-7 0h.1m-7 0h.1`,
        );
      }
    },
    before(context, isOpen, { time }) {
      for (const x of [-94, -72, -50, -28, 28, 50, 72, 94])
        box(context, rust, x - 6, -17, 12, 17, [6, 6, 0, 0]);
      door(context, rust, 20);
      bulbs(context, 108, -112.5, isOpen, time);
      roundSign(context, football, rust, -110, 13);
    },
  },
};
