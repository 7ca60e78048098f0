// The things that stand along the fence. Each is drawn about the middle of its foot.

import { mix, palette } from "../palette";
import { box, line, oval, scatter, shadow, shape } from "../shapes";
import { sized } from "./rig";

/** A context, and the light that falls on what is drawn in it. */
export interface Brush {
  context: CanvasRenderingContext2D;
  lit: (colour: string) => string;
  dark: boolean;
}

export function paintHouse({ context, lit, dark }: Brush): void {
  const wall = mix(palette.cream, palette.sand, 0.5);
  shadow(context, 0, 2, 150, 12);
  box(context, lit(palette.wood), 44, -258, 28, 70, 3);
  shape(context, lit(wall), "M-125 0V-150L0 -238L125 -150V0z");
  for (let y = -22; y > -150; y -= 21) line(context, lit(palette.sand), 2, `M-124 ${y}H124`);
  line(context, lit(mix(palette.red, palette.bark, 0.3)), 20, "M-140 -142L0 -240L140 -142");
  box(context, lit(palette.stone), -125, -12, 250, 12);
  box(context, lit(palette.white), 26, -128, 72, 118, [8, 8, 0, 0]);
  box(context, lit(palette.teal), 32, -122, 60, 112, [5, 5, 0, 0]);
  oval(context, lit(palette.yellow), 83, -60, 3.5);
  box(context, lit(palette.mist), 18, -11, 88, 14, 4);
  for (const [x, y, side, radius] of [
    [-72, -124, 62, 4],
    [-18, -198, 36, 18],
    [48, -110, 28, 14],
  ] as const) {
    box(context, lit(palette.white), x - 4, y - 4, side + 8, side + 8, radius + 3);
    box(context, dark ? palette.yellow : palette.sky, x, y, side, side, radius);
    line(context, lit(palette.white), 3, `M${x + side / 2} ${y}v${side}M${x} ${y + side / 2}h${side}`);
  }
  for (let x = -72; x < -5; x += 15) {
    oval(context, lit(palette.leaf), x + 1, -62, 10, 8);
    oval(context, lit(x % 2 === 0 ? palette.red : palette.pink), x + 1, -68, 5);
  }
  box(context, lit(palette.wood), -81, -61, 80, 15, [2, 2, 6, 6]);
}

export function paintTree({ context, lit }: Brush): void {
  shadow(context, 0, 2, 95, 13);
  shape(
    context,
    lit(palette.bark),
    "M-28 3Q-13 -8 -14 -100L-52 -150L-40 -156L-4 -122L8 -170H24L16 -100Q14 -8 30 3z",
  );
  oval(context, lit(mix(palette.bark, palette.ink, 0.6)), 1, -78, 6, 10);
  const crown = [
    [-74, -176, 46],
    [72, -168, 48],
    [0, -196, 62],
    [-42, -226, 46],
    [44, -224, 48],
  ] as const;
  for (const [x, y, radius] of crown) oval(context, lit(palette.pine), x, y + 8, radius);
  for (const [x, y, radius] of crown) oval(context, lit(palette.leaf), x - 3, y - 3, radius - 4);
  for (const [x, y] of [
    [-84, -180],
    [-40, -236],
    [-22, -176],
    [26, -214],
    [62, -240],
    [78, -166],
  ] as const) {
    oval(context, lit(palette.yellow), x, y, 6.5);
    line(context, lit(palette.grass), 4, `M${x + 2} ${y - 8}l6 -4`);
  }
}

/** Half the width of the kennel's doorway, and its height. */
export const doorway = { half: 40, height: 86 };

export function paintKennel({ context, lit }: Brush): void {
  const { half, height } = doorway;
  shadow(context, 0, 0, 78, 10);
  shape(context, lit(mix(palette.sky, palette.blue, 0.5)), "M-60 0V-82L0 -130L60 -82V0z");
  line(context, lit(palette.blue), 2, "M-59 -18H59M-59 -36H59M-59 -54H59M-59 -72H59");
  box(context, lit(palette.cream), -half - 5, -height - 5, 2 * half + 10, height + 5, [45, 45, 0, 0]);
  box(context, palette.ink, -half, -height, 2 * half, height, [half, half, 0, 0]);
  box(context, lit(palette.red), -half - 4, -9, 2 * half + 8, 13, 6);
  line(context, lit(palette.navy), 13, "M-68 -76L0 -132L68 -76");
  line(context, lit(palette.cream), 5, "M-9 -104H9");
  for (const x of [-10, 10]) for (const y of [-107, -101]) oval(context, lit(palette.cream), x, y, 3.6);
}

export function paintFlowerBed({ context, lit }: Brush): void {
  oval(context, lit(palette.bark), 0, -8, 72, 22);
  [palette.red, palette.yellow, palette.violet, palette.pink, palette.red].forEach((colour, index) => {
    const x = index * 25 - 50;
    sized(context, { x, y: -24 + (x * x) / 300, size: index % 2 ? 1.1 : 0.9 }, () => {
      line(context, lit(palette.pine), 3.5, "M0 0V-26M0 -2q-8 -4 -9 -13M0 -2q8 -4 9 -13");
      shape(context, lit(colour), "M-10 -42l6 5l4 -7l4 7l6 -5C13 -16 -13 -16 -10 -42z");
    });
  });
  for (let step = 0; step < 9; step++) {
    const [x, y] = [70 * Math.cos((step * Math.PI) / 8), 21 * Math.sin((step * Math.PI) / 8) - 7];
    oval(context, lit(step % 2 ? palette.stone : palette.mist), x, y, 11 + (y + 7) / 7, 6.5);
  }
}

/** Runs from `left` to `right`. The gate is at the origin. */
export function paintFence({ context, lit }: Brush, left: number, right: number, hasGate: boolean): void {
  const picket = (x: number, height: number): string => `M${x - 8} 0v${-height}l8 -10l8 10v${height}z`;
  const gap = hasGate ? 52 : 0;
  for (const y of [-18, -48])
    line(context, lit(palette.stone), 7, `M${left} ${y}H${-gap}M${gap} ${y}H${right}`);
  for (let x = Math.floor(left / 24) * 24; x < right + 24; x += 24) {
    if (Math.abs(x) >= gap) shape(context, lit(palette.white), picket(x, 60));
  }
  if (!hasGate) return;
  for (let x = -34; x <= 34; x += 17) shape(context, lit(palette.tan), picket(x, 68 - (x * x) / 90));
  line(context, lit(palette.wood), 6, "M-39 -14H39M-39 -48H39M-36 -14L36 -48");
  for (const x of [-51, 51]) {
    box(context, lit(palette.white), x - 7, -76, 14, 78, 2);
    oval(context, lit(palette.white), x, -82, 8.5);
  }
}

/** `key` picks the colour of its blossom. */
export function paintBush({ context, lit }: Brush, key: number): void {
  const blossom = lit([palette.pink, palette.white, palette.yellow][key % 3] ?? palette.pink);
  shape(context, lit(palette.pine), "M-52 0a22 22 0 0 1 12 -36a28 28 0 0 1 52 -8a25 25 0 0 1 38 44z");
  shape(context, lit(palette.leaf), "M-38 0a18 18 0 0 1 18 -26a22 22 0 0 1 40 2a15 15 0 0 1 18 24z");
  for (let index = 0; index < 6; index++) {
    const [x, y] = [index * 15 - 38, -10 - (index % 2) * 18 - scatter(key * 9 + index) * 12];
    oval(context, blossom, x, y, 4.5);
    oval(context, lit(palette.orange), x, y, 1.6);
  }
}

/** A string between two points, with pennants by day and lamps by night. */
export function paintGarland({ context, lit, dark }: Brush, left: number, right: number, y: number): void {
  const colours = [palette.red, palette.yellow, palette.teal, palette.white];
  const count = Math.round((right - left) / 42);
  line(context, lit(palette.slate), 1.5, `M${left} ${y}Q${(left + right) / 2} ${y + 70} ${right} ${y}`);
  for (let index = 1; index < count; index++) {
    const share = index / count;
    const [x, hook] = [left + (right - left) * share, y + 140 * share * (1 - share)];
    const slope = (1400 * (1 - 2 * share)) / (right - left);
    if (dark) {
      oval(context, `${palette.yellow}30`, x, hook + 5, 12);
      oval(context, mix(palette.yellow, palette.white, 0.4), x, hook + 5, 4.5);
    } else {
      shape(
        context,
        colours[index % 4] ?? palette.red,
        `M${x - 10} ${hook - slope}l20 ${2 * slope}L${x} ${hook + 21}z`,
      );
    }
  }
}
