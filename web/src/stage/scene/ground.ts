// The sea, the lands and the bridges.

import type { Point } from "../painter";
import { Layer } from "../layer";
import { mix, palette } from "../palette";
import { pathOf } from "../path";
import { DRAWINGS } from "../problem/sprites";
import { between, box, distance, line, oval, placed, scatter, shape } from "../shapes";
import { type Atlas, atlasOf } from "./atlas";
import { type Coast, coastOf } from "./coast";
import { boulder, bush, cave, LANDMARKS, type Light, lightOf, palm, ship } from "./landmarks";
import type { Context, Stage } from "./stage";

const { night, navy, blue, teal, sky, white, cream, sand, tan, wood, bark, grass, lime, leaf, red } = palette;

/** From a place to the end of its bridge. */
const LANDING = 46;

const layer = new Layer();

export function bridgeEnds(from: Point, to: Point): [Point, Point] {
  const share = Math.min(0.4, LANDING / (distance(from, to) || 1));
  return [between(from, to, share), between(to, from, share)];
}

export function paintGround(context: Context, stage: Stage): void {
  const [{ scenery, theme, visible }, atlas] = [stage, atlasOf(stage)];
  const [coast, lit, { bridges }] = [coastOf(scenery, atlas), lightOf(theme), stage.frame.layout];
  layer.show(context, [atlas, theme, String(bridges)], (brush) => {
    const sea = theme === "dark" ? mix(night, navy, 0.45) : mix(mix(blue, teal, 0.35), sky, 0.3);
    // A thumbnail is shifted, so the sea reaches further than the view.
    box(brush, sea, visible.x, visible.y - 200, visible.width, visible.height + 400);
    const fill = (colour: string, outline: string, drop = 0): void =>
      placed(brush, { x: 0, y: drop }, () => {
        brush.fillStyle = colour;
        brush.fill(pathOf(outline), "evenodd");
      });
    const { shallows, shore, meadow } = coast.outlines;
    fill(mix(sea, lit(mix(sky, teal, 0.12)), theme === "dark" ? 0.22 : 0.5), shallows, 4);
    placed(brush, { x: 0, y: 6 }, () => line(brush, `${lit(white)}b0`, 9, shore));
    fill(lit(mix(sand, tan, 0.6)), shore, 6);
    fill(lit(mix(sand, cream, 0.25)), shore);
    fill(lit(mix(grass, leaf, 0.6)), coast.outlines.grass, 3);
    fill(lit(grass), coast.outlines.grass);
    fill(lit(mix(grass, lime, 0.4)), meadow);
    for (const at of atlas.sites.values()) oval(brush, `${lit(sand)}b8`, at.x, at.y + 6, 52, 25);
    const spans = bridges.flatMap(([from, to]) => {
      const [start, end] = [atlas.sites.get(from), atlas.sites.get(to)];
      const isOneWay = !bridges.some(([back, forth]) => back === to && forth === from);
      return start && end && (isOneWay || from < to) ? [{ ends: bridgeEnds(start, end), isOneWay }] : [];
    });
    spans.forEach(({ ends, isOneWay }) => paintBridge(brush, lit, ends, isOneWay));
    const busy = spans.flatMap(({ ends }) => [0, 0.25, 0.5, 0.75, 1].map((it) => between(...ends, it)));
    paintGrowth(brush, lit, atlas, coast, busy);
    for (const [thing, at] of [...atlas.sites].sort((one, other) => one[1].y - other[1].y)) {
      const { role, sprite, landmark } = scenery.things[thing] ?? {};
      placed(brush, { x: at.x, y: at.y - 26 }, () => {
        if (role !== "place") return;
        if (sprite === "cave") cave(brush, lit);
        else if (sprite) DRAWINGS[sprite](brush, { colour: red, stride: 0, length: 100 });
        else if (landmark) LANDMARKS[landmark](brush, lit);
      });
    }
  });
  paintSea(context, stage, atlas, coast);
}

function paintBridge(context: Context, lit: Light, [from, to]: [Point, Point], isOneWay: boolean): void {
  const [length, angle] = [distance(from, to), Math.atan2(to.y - from.y, to.x - from.x)];
  const planks = Math.max(2, Math.round(length / 11));
  for (const drop of [7, 0]) {
    placed(context, { x: from.x, y: from.y + drop }, () => {
      context.rotate(angle);
      box(context, drop ? `${night}40` : lit(bark), 0, -15, length, 30, 3);
      for (let at = 0; at < planks && !drop; at++) {
        const [colour, skew] = [lit(mix(wood, tan, 0.3 + 0.7 * scatter(at))), 3 * scatter(-at)];
        box(context, colour, (at * length) / planks, -19 + skew, length / planks - 1.8, 35, 2);
      }
      if (isOneWay && !drop) line(context, white, 4, `M${length / 2 - 14} 0h28m-9 -9l9 9l-9 9`);
    });
  }
  for (const side of [-17, 17]) {
    const posts = [0, 0.5, 1].map((share) => {
      const { x, y } = between(from, to, share);
      return { x: x - side * Math.sin(angle), y: y + side * Math.cos(angle) };
    });
    posts.forEach(({ x, y }, at) => {
      const next = posts[at + 1];
      const rope =
        next && `M${x} ${y - 13}Q${(x + next.x) / 2} ${(y + next.y) / 2 - 3} ${next.x} ${next.y - 13}`;
      if (rope) line(context, lit(cream), 2, rope);
      box(context, lit(bark), x - 2.8, y - 17, 5.6, 20, 2.5);
    });
  }
}

/** Tufts and flowers anywhere; bushes, stones and palms only where nobody stands. */
function paintGrowth(context: Context, lit: Light, atlas: Atlas, coast: Coast, busy: Point[]): void {
  const [sites, tall] = [[...atlas.sites.values()], [...busy]];
  const count = Math.min(2500, (atlas.width * atlas.height) / 620);
  for (let key = 0; key < count; key++) {
    const at = { x: scatter(key + 7000) * atlas.width, y: ((key + 0.5) / count) * atlas.height };
    const [lush, kind] = [coast.lush(at), scatter(-key)];
    const room = sites.reduce((least, it) => Math.min(least, distance(it, at)), Infinity);
    if (room < 56 || coast.inland(at) < 7 || busy.some((it) => distance(it, at) < 28)) continue;
    const isFree = room > 76 && lush > -4 && lush < 14 && tall.every((it) => distance(it, at) > 58);
    if (isFree) tall.push(at);
    placed(context, at, () => {
      if (isFree && kind < 0.4) palm(context, lit, kind < 0.2 ? 0.5 : -0.56);
      else if (isFree && kind < 0.85) bush(context, lit);
      else if (isFree) boulder(context, lit, 0.4);
      else if (lush < 4) oval(context, lit(tan), 0, 0, 1.8, 1.2);
      else if (kind < 0.7) line(context, lit(leaf), 1.6, "M-4 0l-2 -4M0 0v-6M4 0l2 -4");
      else oval(context, lit(kind < 0.85 ? white : palette.yellow), 0, 0, 2.2);
    });
  }
}

const openWater = new WeakMap<Atlas, (Point & { depth: number })[]>();

/** Waves come and go, and a ship rides at anchor where there is most room. */
function paintSea(context: Context, { time, theme }: Stage, atlas: Atlas, coast: Coast): void {
  const spots =
    openWater.get(atlas) ??
    Array.from({ length: 260 }, (_, key) => {
      const at = {
        x: (scatter(key) * 1.6 - 0.3) * atlas.width,
        y: (scatter(~key) * 1.2 - 0.1) * atlas.height,
      };
      return { ...at, depth: -coast.inland(at) };
    }).filter(({ depth }) => depth > 34);
  openWater.set(atlas, spots);
  const lit = lightOf(theme);
  spots.slice(0, 90).forEach(({ x, y }, key) => {
    const phase = time / 5 + key * 2.4;
    context.globalAlpha = 0.3 + 0.28 * Math.sin(phase);
    line(context, lit(white), 2, `M${x - 12 + 4 * Math.cos(phase)} ${y}q6 4 12 -2q6 6 12 2`);
  });
  context.globalAlpha = 1;
  const isInView = ({ x, y }: Point): boolean =>
    x > 50 && x < atlas.width - 55 && y > 130 && y < atlas.height - 150;
  const berth = spots
    .filter(isInView)
    .reduce((best, it) => (it.depth > best.depth ? it : best), { x: 0, y: 0, depth: 0 });
  if (berth.depth < 55) return;
  placed(context, { x: berth.x, y: berth.y + 16 }, () => {
    placed(context, { x: 0, y: 1.5 * Math.sin(time / 3) }, () => {
      context.rotate(0.04 * Math.sin(time / 4));
      ship(context, lit);
    });
    shape(context, `${lit(white)}c0`, "M-36 0q9 -6 17 -1q9 -5 18 0q9 -5 17 0q8 -5 18 1q-35 9 -70 0z");
  });
}
