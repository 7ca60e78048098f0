import type { CityScenery } from "../../generated/CityScenery";
import type { CityStreet } from "../../generated/CityStreet";
import type { Box, Point } from "../painter";
import { mix, palette } from "../palette";
import { box, line, oval, scatter, shape } from "../shapes";
import { type Context, HORIZON, SUNSET_X } from "./town";

const lawn = mix(palette.grass, palette.lime, 0.45);
export const paving = mix(palette.cream, palette.sand, 0.55);
const asphalt = mix(palette.slate, palette.stone, 0.35);
const PAVEMENT_WIDTH = 13;

const runsEast = ({ from, to }: CityStreet): boolean => from.y === to.y;

export function paintLand(context: Context, visible: Box): void {
  const [left, right] = [visible.x - 2, visible.x + visible.width + 2];
  hills(context, mix(palette.leaf, palette.sky, 0.5), left, right, 330, 70);
  hills(context, mix(palette.leaf, palette.grass, 0.6), left, right, 220, 42);
  box(context, lawn, left, HORIZON, right - left, Math.max(0, visible.y + visible.height - HORIZON + 2));
  let tufts = "";
  for (let tuft = 0; tuft < 260; tuft++) {
    tufts += `M${scatter(tuft) * 1100 - 50} ${HORIZON + 12 + scatter(tuft + 999) * 850}l-2-4m5 4l1-5`;
  }
  line(context, mix(palette.grass, palette.leaf, 0.3), 1.3, tufts);
}

function hills(
  context: Context,
  colour: string,
  left: number,
  right: number,
  span: number,
  height: number,
): void {
  for (let hill = Math.floor((left - SUNSET_X) / span) - 1; hill * span + SUNSET_X < right + span; hill++) {
    const peak = height * (0.7 + 0.6 * scatter(hill + span));
    const [x, reach] = [(hill + 0.5) * span + SUNSET_X, span * 0.72];
    shape(
      context,
      colour,
      `M${x - reach} ${HORIZON + 2}c${reach * 0.6} 0 ${reach * 0.6} ${-peak * 0.7} ${reach} ${-peak * 0.7}s${reach * 0.4} ${peak * 0.7} ${reach} ${peak * 0.7}z`,
    );
  }
}

export function paintStreets(context: Context, scenery: CityScenery, visible: Box): void {
  const { roads, pavementOffset, footpath } = scenery;
  const kerb = pavementOffset - PAVEMENT_WIDTH / 2;
  // The main streets run on into the country.
  const course = ({ from, to }: CityStreet): string =>
    from.y === to.y ? `M${visible.x - 30} ${from.y}h${visible.width + 60}` : `M${from.x} ${from.y}V${to.y}`;
  const all = roads.map(course).join("");
  const paths = scenery.places.map(({ door }) => `M${door.x} ${door.y}v10`).join("") + course(footpath);
  line(context, mix(palette.grass, palette.leaf, 0.35), 2 * (kerb + PAVEMENT_WIDTH) + 3, all);
  line(context, paving, 20, paths);
  line(context, paving, 2 * (kerb + PAVEMENT_WIDTH), all);
  line(context, mix(palette.sand, palette.stone, 0.5), 2 * kerb + 3, all);
  line(context, asphalt, 2 * kerb, all);

  const zebras = [{ x: footpath.from.x, y: footpath.from.y + pavementOffset }];
  for (const { from, to } of roads.filter((road) => !runsEast(road))) {
    for (const side of [-pavementOffset, pavementOffset]) {
      zebras.push({ x: from.x + side, y: from.y }, { x: to.x + side, y: to.y });
    }
  }
  let [dashes, stripes] = ["", ""];
  for (const road of roads) {
    const { from, to } = road;
    if (runsEast(road)) {
      for (let x = Math.floor(visible.x / 28) * 28; x < visible.x + visible.width; x += 28) {
        if (!zebras.some((zebra) => zebra.y === from.y && Math.abs(zebra.x - x - 6) < 20))
          dashes += `M${x} ${from.y}h12`;
      }
    } else {
      for (let y = from.y + 34; y < to.y - 40; y += 28) dashes += `M${from.x} ${y}v12`;
      for (const y of [from.y + pavementOffset, to.y - pavementOffset]) {
        stripes += `M${from.x - 7.5} ${y - 4}v8${"m5-8v8".repeat(3)}`;
      }
    }
  }
  for (const { x, y } of zebras) stripes += `M${x - 4} ${y - 7.5}h8${"m-8 5h8".repeat(3)}`;
  line(context, mix(asphalt, palette.cream, 0.6), 1.6, dashes);
  line(context, palette.mist, 2.6, stripes);
}

/** The feet of the street lamps: behind the pavement, in the gaps between buildings. */
export const lamps: readonly Point[] = [
  { y: 166, xs: [205, 384, 573, 737] },
  { y: 356, xs: [100, 385, 510, 590, 899] },
  { y: 546, xs: [381, 713, 875, 985] },
  { y: 736, xs: [112, 305, 510, 645, 900] },
].flatMap(({ y, xs }) => xs.map((x) => ({ x, y })));

export function paintLamp(context: Context, { x, y }: Point, glass: string): void {
  line(context, palette.ink, 2, `M${x} ${y}v-28m-2.5 28h5`);
  oval(context, glass, x, y - 31, 4.2, 4.8);
  shape(context, palette.ink, `M${x - 6} ${y - 33}l6-5l6 5z`);
}
