// All that never moves: sky, hills, fence, house, tree and lawn. It is painted once and then copied.

import { Layer } from "../layer";
import { mix, palette } from "../palette";
import { box, lerp, line, oval, placed, scatter, shape } from "../shapes";
import { type DogScene, type Layout, visitorsOf } from "./layout";
import {
  type Brush,
  paintBush,
  paintFence,
  paintFlowerBed,
  paintGarland,
  paintHouse,
  paintKennel,
  paintTree,
} from "./props";
import { sized } from "./rig";
import { paintSky } from "./sky";

type Context = CanvasRenderingContext2D;

export const gateX = 600;
const ground = new Layer();

export function paintGround(context: Context, scene: DogScene, layout: Layout): void {
  ground.show(context, [scene.theme, JSON.stringify([scene.visible, layout])], (brush) =>
    paintYard(brushOf(brush, scene), scene, layout),
  );
}

/** What the dog uses takes less `dusk`, and so stands out at night. */
export function brushOf(context: Context, { theme }: DogScene, dusk = 1): Brush {
  const dark = theme === "dark";
  return { context, dark, lit: (colour) => (dark ? mix(colour, moonlit(colour), dusk) : colour) };
}

export const hasGate = ({ scenery }: DogScene): boolean => visitorsOf(scenery).includes("stranger");

/** Moonlight is blue. Dimming each channel by itself keeps the hues that mixing in a dark would grey. */
function moonlit(colour: string): string {
  const dimmed = (share: number, at: number): string => mix("#000000", colour, share).slice(at, at + 2);
  return `#${dimmed(0.5, 1)}${dimmed(0.55, 3)}${dimmed(0.75, 5)}`;
}

function paintYard(brush: Brush, scene: DogScene, layout: Layout): void {
  const { context } = brush;
  const { x: left, y: top, width, height } = scene.visible;
  const { fence, distant: zoom } = layout;
  const stand = (x: number, y: number, draw: () => void, size = zoom): void =>
    sized(context, { x, y, size }, draw);
  const [from, to] = [(left - gateX) / zoom, (left + width - gateX) / zoom];
  const [kennel, bed] = [layout.site("kennel"), layout.site("flower-bed")];
  const bright = brushOf(context, scene, 0.45);
  // A tree that the dog cannot use is the neighbour's.
  const ownsTree = visitorsOf(scene.scenery).includes("squirrel");
  const treeX = ownsTree ? layout.project({ x: 10_400, y: 0 }).x : 1065;
  paintSky(context, scene, layout);
  stand(gateX, fence, () => paintHills(brush, from, to));
  // A busy yard does without.
  if (scene.scenery.props.length < 2)
    stand(0, fence, () => paintGarland(brush, 100 / zoom + 96, treeX / zoom - 50, -156));
  if (!ownsTree) stand(treeX, fence - 6, () => paintTree(brush), zoom * 0.92);
  paintLawn(brush, scene, layout);
  stand(gateX, fence, () => paintFence(brush, from, to, hasGate(scene)));
  stand(100, fence + 16, () => paintHouse(brush));
  [-300, -170, 1130, 1260, 1400, ...(kennel ? [] : [330]), ...(ownsTree ? [] : [980])].forEach((x, key) =>
    stand(x, fence + 14, () => paintBush(brush, key), zoom * 0.85),
  );
  if (ownsTree) stand(treeX, layout.far - 6, () => paintTree(bright), zoom * 1.12);
  if (kennel) sized(context, kennel, () => paintKennel(bright));
  if (bed) sized(context, bed, () => paintFlowerBed(bright));
  for (const [key, x] of [left + 20, left + 120 * zoom, left + width - 30].entries()) {
    stand(x, top + height + 8 + (key % 2) * 22, () => paintBush(brush, key), zoom * 1.3);
  }
}

function paintHills({ context, lit }: Brush, left: number, right: number): void {
  const [farHill, nearHill] = [mix(palette.leaf, palette.sky, 0.62), mix(palette.grass, palette.sky, 0.3)];
  for (let x = Math.floor(left / 620) * 620; x < right + 620; x += 620) {
    oval(context, lit(farHill), x - 130, 0, 370, 132);
  }
  for (let x = Math.floor(left / 540) * 540; x < right + 540; x += 540) {
    oval(context, lit(nearHill), x + 190, 10, 380, 108);
  }
  box(context, lit(mix(palette.leaf, palette.grass, 0.4)), left, -56, right - left, 58);
}

function paintLawn({ context, lit }: Brush, scene: DogScene, layout: Layout): void {
  const { visible, scenery } = scene;
  const [top, bottom] = [layout.fence, visible.y + visible.height];
  box(context, lit(palette.grass), visible.x, top, visible.width, bottom - top + 1);
  // The mower's stripes follow the perspective, and so show the depth.
  const edge = (x: number, y: number): string => {
    const depth = ((y - layout.far) / (layout.near - layout.far)) * scenery.depth;
    return `${layout.project({ x, y: depth }).x} ${y}`;
  };
  for (let x = -20_000; x < 31_000; x += 2000) {
    const outline = `M${edge(x, top)}L${edge(x + 1000, top)}L${edge(x + 1000, bottom)}L${edge(x, bottom)}z`;
    shape(context, lit(mix(palette.grass, palette.lime, 0.28)), outline);
  }
  box(context, `${palette.pine}30`, visible.x, top, visible.width, 9);
  for (const step of hasGate(scene) ? [0, 1] : []) {
    const [y, radius] = [14 + 20 * step, 30 - 6 * step];
    oval(
      context,
      lit(palette.sand),
      gateX - 12 * step,
      top + y * layout.zoom,
      radius * layout.zoom,
      7 * layout.zoom,
    );
  }
  const count = Math.min(150, (visible.width * (bottom - top)) / (11_000 * layout.zoom));
  for (let key = 0; key < count; key++) {
    const at = {
      x: visible.x + scatter(2 * key) * visible.width,
      y: lerp(top + 60, bottom, scatter(2 * key + 1)),
    };
    placed(context, at, () => {
      context.scale(layout.zoom, layout.zoom);
      if (key % 4 > 0) {
        line(context, lit(mix(palette.grass, palette.leaf, 0.6)), 2.2, "M-4 0l-3 -6M0 0v-9M4 0l3 -6");
        return;
      }
      line(context, lit(palette.cream), 3.4, "M-4 0h8M-2 -3l4 6M2 -3l-4 6");
      oval(context, lit(palette.yellow), 0, 0, 2);
    });
  }
}
