// The landmarks that people build.

import { mix, palette } from "../../palette";
import { box, line, oval, placed, shape } from "../../shapes";
import { dark, type Drawings, pale } from "./dress";

const {
  ink,
  slate,
  stone,
  mist,
  white,
  cream,
  sand,
  tan,
  wood,
  bark,
  sky,
  blue,
  navy,
  teal,
  grass,
  leaf,
  yellow,
  orange,
  red,
  violet,
} = palette;

function battlement(
  context: CanvasRenderingContext2D,
  colour: string,
  x: number,
  width: number,
  height: number,
): void {
  const teeth = Math.round(width / 10);
  const pitch = (width - 6) / (teeth - 1);
  box(context, colour, x, 5 - height, width, height - 5);
  for (let tooth = 0; tooth < teeth; tooth++) box(context, colour, x + tooth * pitch, -height, 6, 6);
}

function cottage(context: CanvasRenderingContext2D, x: number, roof: string): void {
  box(context, dark(roof), x + 11, -54, 7, 16);
  box(context, cream, x - 23, -32, 46, 32);
  shape(context, roof, `M${x - 29} -30l29 -27l29 27z`);
  box(context, bark, x - 15, -20, 12, 20, [6, 6, 0, 0]);
  box(context, sky, x + 4, -22, 12, 11, 2);
}

export const BUILDINGS = {
  airport(context, { colour }) {
    box(context, stone, 30, -62, 14, 62);
    shape(context, navy, "M25 -60l-4 -15h32l-4 15z");
    line(context, sky, 6, "M28 -67.5h18");
    box(context, colour, 19, -80, 36, 6, 3);
    box(context, white, -58, -44, 90, 44);
    box(context, sky, -52, -36, 78, 16, 2);
    line(context, white, 2, "M-36 -36v16M-20 -36v16M-4 -36v16M12 -36v16");
    shape(context, colour, "M-63 -42q48 -22 98 0z");
  },
  bridge(context) {
    oval(context, blue, 0, -6, 46, 11);
    line(context, sky, 2, "M-14 -7h10M4 -3h12");
    shape(context, stone, "M-60 0v-20q60 -44 120 0v20h-32q0 -28 -28 -28t-28 28z");
    line(
      context,
      dark(stone),
      4,
      "M-60 -21q60 -44 120 0M-58 -22v-12M-30 -37v-12M0 -43v-12M30 -37v-12M58 -22v-12",
    );
    line(context, wood, 3, "M-58 -32q58 -42 116 0");
  },
  castle(context) {
    box(context, dark(stone), -16, -68, 32, 30);
    shape(context, blue, "M-21 -68l21 -20l21 20z");
    line(context, bark, 1.5, "M0 -87v-11");
    shape(context, red, "M0 -99l14 4l-14 4z");
    battlement(context, stone, -36, 72, 48);
    for (const x of [-58, 32]) {
      battlement(context, mix(stone, mist, 0.5), x, 26, 70);
      box(context, navy, x + 9, -54, 8, 13, [4, 4, 0, 0]);
    }
    box(context, bark, -12, -30, 24, 30, [12, 12, 0, 0]);
  },
  city(context, { colour }) {
    const towers = [
      [-52, 48, pale(colour)],
      [18, 58, stone],
      [-20, 76, dark(pale(colour))],
    ] as const;
    for (const [x, height, wall] of towers) {
      box(context, wall, x, -height, 36, height, [3, 3, 0, 0]);
      let panes = "";
      for (let y = 8 - height; y < -14; y += 14) panes += `M${x + 7} ${y}h8v8h-8zM${x + 21} ${y}h8v8h-8z`;
      shape(context, cream, panes);
    }
  },
  depot(context, { colour }) {
    shape(context, mist, "M-54 0v-46l54 -20l54 20v46z");
    line(context, dark(colour), 6, "M-57 -45l57 -21l57 21");
    box(context, stone, -32, -40, 64, 40, [3, 3, 0, 0]);
    line(context, dark(stone), 1.5, "M-31 -32h62M-31 -24h62M-31 -16h62M-31 -8h62");
  },
  forge(context) {
    oval(context, mist, 31, -82, 6);
    oval(context, mist, 41, -91, 8);
    box(context, dark(red), 20, -74, 15, 30);
    box(context, stone, -42, -42, 84, 42);
    shape(context, slate, "M-50 -40l14 -24h72l14 24z");
    box(context, ink, -17, -32, 34, 32, [17, 17, 0, 0]);
    shape(context, orange, "M-12 0q-4 -12 4 -18l3 6q2 -8 7 -12q14 12 10 24z");
    shape(context, yellow, "M-5 0q-2 -8 6 -13q7 6 4 13z");
  },
  house(context) {
    context.scale(1.3, 1.3);
    cottage(context, 0, red);
    context.scale(1 / 1.3, 1 / 1.3);
  },
  mill(context) {
    shape(context, cream, "M-22 0l7 -56h30l7 56z");
    shape(context, red, "M-19 -54q19 -28 38 0z");
    box(context, bark, -7, -19, 14, 19, [7, 7, 0, 0]);
    shape(
      context,
      tan,
      "M6 -62l22 -22l8 8l-22 22zM6 -50l22 22l-8 8l-22 -22zM-6 -50l-22 22l-8 -8l22 -22zM-6 -62l-22 -22l8 -8l22 22z",
    );
    line(context, bark, 2.5, "M-29 -85l58 58M29 -85l-58 58");
  },
  room(context, { colour, length }) {
    const left = -length / 2;
    box(context, mix(colour, cream, 0.68), left, -66, length, 66, [8, 8, 0, 0]);
    box(context, white, left, -7, length, 7);
    box(context, white, left + 14, -57, 42, 34, 3);
    box(context, sky, left + 17, -54, 36, 28, 1);
    line(context, white, 2, `M${left + 35} -54v28M${left + 17} -40h36`);
    box(context, wood, -left - 48, -56, 28, 22, 2);
    box(context, cream, -left - 45, -53, 22, 16);
    shape(context, leaf, `M${-left - 45} -37l8 -11l5 6l3 -3l6 8z`);
  },
  school(context, { colour }) {
    box(context, dark(sand), -44, -48, 88, 48);
    box(context, bark, -8, -30, 16, 26, [8, 8, 0, 0]);
    line(context, white, 8, "M-40 -46v40M-19 -46v40M19 -46v40M40 -46v40");
    box(context, stone, -52, -6, 104, 6, 2);
    shape(context, dark(colour), "M-54 -46l54 -30l54 30z");
    oval(context, white, 0, -58, 7.5);
    line(context, ink, 1.4, "M0 -63v5h4");
  },
  shop(context) {
    box(context, sand, -46, -66, 92, 66, [4, 4, 0, 0]);
    box(context, teal, -48, -70, 96, 14, 3);
    box(context, sky, -38, -36, 46, 26, 2);
    box(context, teal, 17, -36, 21, 36, 2);
    for (let stripe = 0; stripe < 7; stripe++)
      box(context, stripe % 2 ? white : red, -49 + stripe * 14, -54, 14, 18, [0, 0, 7, 7]);
  },
  street(context) {
    line(context, slate, 3, "M-44 0v-62");
    shape(context, yellow, "M-49 -60l-3 -13h16l-3 13z");
    shape(context, slate, "M-54 -73l10 -7l10 7z");
    line(context, slate, 3, "M-12 0v-24M20 0v-24");
    line(context, wood, 5, "M-17 -24h42M-17 -17h42M-19 -10h46");
    box(context, bark, 45, -30, 6, 30);
    oval(context, leaf, 48, -46, 20, 22);
    oval(context, grass, 43, -52, 11);
  },
  tower(context) {
    shape(context, stone, "M-22 0l4 -62h36l4 62z");
    shape(context, dark(stone), "M10 0v-62h8l4 62z");
    shape(context, violet, "M-27 -60q20 -14 27 -38q7 24 27 38z");
    box(context, yellow, -6, -52, 10, 14, [5, 5, 0, 0]);
    box(context, bark, -9, -22, 16, 22, [8, 8, 0, 0]);
  },
  village(context) {
    placed(context, { x: 0, y: -14 }, () => cottage(context, 2, blue));
    cottage(context, -36, orange);
    cottage(context, 38, red);
  },
} satisfies Drawings;
