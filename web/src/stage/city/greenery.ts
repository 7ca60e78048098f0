import type { CityScenery } from "../../generated/CityScenery";
import type { Box } from "../painter";
import { mix, palette } from "../palette";
import { box, line, oval, placed, scatter, shadow, shape } from "../shapes";
import { paving } from "./ground";
import { type Context, cycle, HORIZON, isNear } from "./town";

/** The x and y of each trunk in town, from north to south. */
// prettier-ignore
const TREES = [
  [12, 84], [102, 80], [188, 92], [222, 78], [392, 96], [572, 92], [738, 88], [1000, 96], [200, 136],
  [18, 262], [100, 258], [172, 262], [258, 262], [372, 266], [425, 258], [590, 256], [712, 260], [905, 262],
  [985, 266], [366, 312], [598, 318], [384, 452], [490, 452], [722, 448], [790, 446], [875, 458], [978, 456],
  [872, 506], [984, 512], [20, 644], [112, 638], [208, 642], [298, 646], [384, 642], [640, 644], [910, 648],
  [965, 640], [992, 690], [12, 700],
] as const;

const crowns = [palette.leaf, mix(palette.leaf, palette.pine, 0.5), mix(palette.leaf, palette.grass, 0.4)];

function tree(context: Context, x: number, y: number): void {
  const key = Math.round(x * 7 + y * 13);
  const crown = cycle(crowns, Math.floor(scatter(key) * 9));
  placed(context, { x, y }, () => {
    const size = 0.85 + scatter(key + 1) * 0.3;
    context.scale(size, size);
    shadow(context, 2, 0, 14, 4);
    box(context, palette.bark, -2.5, -14, 5, 15, 2);
    if (scatter(key + 2) < 0.3) {
      shape(context, palette.pine, "M0-48l11 17h-4l9 13h-4l6 10h-36l6-10h-4l9-13h-4z");
      shape(context, mix(palette.pine, palette.leaf, 0.55), "M0-48v40h-18l6-10h-4l9-13h-4z");
    } else {
      shape(context, crown, "M-9-10a10 10 0 0 1-5-18a14 14 0 0 1 28 0a10 10 0 0 1-5 18z");
      oval(context, mix(crown, palette.lime, 0.35), -4, -31, 7, 5.5, -0.5);
    }
  });
}

function flowers(context: Context, x: number, y: number): void {
  box(context, palette.leaf, x - 18, y - 9, 36, 11, 6);
  for (let flower = 0; flower < 6; flower++) {
    const colour = cycle([palette.white, palette.pink, palette.yellow], flower);
    oval(context, colour, x - 13 + flower * 5.2, y - 6 + (flower % 2) * 4, 2);
  }
}

function bench(context: Context, x: number, y: number): void {
  line(context, palette.bark, 2, `M${x - 9} ${y}v-13m18 13v-13`);
  line(context, palette.wood, 3, `M${x - 12} ${y - 5}h24m-24-4h24m-24-4h24`);
}

function pond(context: Context): void {
  const outline = "M-34 0c0-20 22-24 38-20s32 2 32 20s-20 22-36 20s-34-2-34-20z";
  line(context, paving, 6, outline);
  shape(context, mix(palette.sky, palette.blue, 0.45), outline);
  line(context, palette.sky, 1.5, "M-22 6h9m22 5h12m-2-21h8");
  shape(context, palette.white, "M-9-4q6 2 9 0a3.5 3.5 0 1 1 5-1q2 8-6 8q-7 0-8-7z");
  shape(context, palette.orange, "M6-9l4 1.5l-4 1.5z");
}

function court(context: Context): void {
  box(context, mix(palette.teal, palette.grass, 0.4), -36, -46, 72, 92, 5);
  line(context, palette.cream, 1.4, "M-29-39h58v78h-58zM-22-39v78M22-39v78M-22-20h44M-22 20h44M0-20v40");
  box(context, "rgb(255 255 255 / 0.55)", -33, -7, 66, 7);
  line(context, palette.ink, 1.6, "M-33 1v-9m66 9v-9");
}

function allotment(context: Context): void {
  box(context, palette.wood, -36, -40, 72, 42, 5);
  for (let plant = 0; plant < 15; plant++) {
    const [column, row] = [plant % 5, Math.floor(plant / 5)];
    oval(
      context,
      cycle([palette.lime, palette.orange, palette.leaf], row),
      column * 13 - 26,
      row * 12 - 31,
      4.5,
      3.8,
    );
  }
  line(context, palette.cream, 2, `M-38 3h76M-36 8v-9${"m9 9v-9".repeat(8)}`);
}

export function paintGardens(context: Context, visible: Box): void {
  placed(context, { x: 423, y: 305 }, () => pond(context));
  oval(context, paving, 480, 282, 19, 14);
  placed(context, { x: 510, y: 655 }, () => court(context));
  placed(context, { x: 935, y: 718 }, () => allotment(context));
  for (const y of [268, 326]) bench(context, 520, y);
  flowers(context, 556, 290);
  flowers(context, 425, 350);
  flowers(context, 550, 350);
  flowers(context, 520, 232);
  for (const [x, y] of TREES) if (isNear(visible, { x, y }, 60)) tree(context, x, y);
}

/** Fields and woods, in plots as deep as a block, wherever the canvas reaches beyond the town. */
export function paintCountry(context: Context, scenery: CityScenery, visible: Box): void {
  const [width, depth] = [145, 190];
  const columns = Math.ceil(scenery.width / width);
  for (let row = 0; row * depth < visible.y + visible.height + 30; row++) {
    for (
      let column = Math.floor(visible.x / width) - 1;
      column * width < visible.x + visible.width + 30;
      column++
    ) {
      if (column >= 0 && column < columns && (row + 1) * depth < scenery.height) continue;
      const top = Math.max(HORIZON + 12, row * depth + 36);
      plot(
        context,
        { x: column * width - 2, y: top, width: width - 14, height: (row + 1) * depth - 36 - top },
        row + column * 3,
      );
    }
  }
}

function plot(context: Context, { x, y, width, height }: Box, key: number): void {
  const use = ((key % 5) + 5) % 5;
  if (use === 1 || use === 4) {
    const crop = use === 1 ? mix(palette.sand, palette.yellow, 0.3) : mix(palette.grass, palette.leaf, 0.25);
    box(context, crop, x, y, width, height, 10);
    const furrows = `m${24 - width} 12h${width - 24}`.repeat(Math.floor((height - 20) / 12));
    line(context, mix(crop, palette.bark, 0.16), 3, `M${x + 12} ${y + 11}h${width - 24}${furrows}`);
    return;
  }
  const count = use === 2 ? 3 : 7;
  for (let trunk = 0; trunk < count; trunk++) {
    const across = (trunk * 0.618 + scatter(key)) % 1;
    tree(context, x + 14 + across * (width - 28), y + 26 + ((height - 22) * trunk) / (count - 1));
  }
}
