// All that surrounds the house: sky, town, trees and road.

import { type Art, type Context, draw, rect, tinted } from "../art";
import { mix, palette } from "../palette";
import { disc } from "../path";
import { box, line, oval, scatter } from "../shapes";
import { groundLevel, houseBox, type SpyScene, STREET_HEIGHT } from "./layout";

const CLOUD: Art = [
  [palette.white, `M-44 0a14 14 0 0 1 6 -26a22 22 0 0 1 40 -9a18 18 0 0 1 30 11a12 12 0 0 1 4 24z`],
];
const TREE: Art = [
  [palette.pine, disc(-24, -78, 28) + disc(26, -82, 27)],
  [palette.leaf, disc(0, -108, 34) + disc(-14, -84, 24)],
  [palette.bark, "M0 -3v-72M0 -48l15 -18", 8],
];
const LAMP: Art = [
  [palette.ink, `${rect(-2, -84, 4, 84)}${rect(-5, -14, 10, 14)}M-12 -100l12 -9l12 9z`],
  [palette.yellow, "M-9 -100h18l-4 17h-10z"],
];

/** How far the colours out of doors are mixed with the night. */
export const dusk = (scene: SpyScene): number => (scene.theme === "dark" ? 0.5 : 0);

/** Calls `visit` for each multiple of `gap` that is in sight, or nearly. */
function across({ visible }: SpyScene, gap: number, visit: (x: number, index: number) => void): void {
  const last = (visible.x + visible.width) / gap + 1;
  for (let index = Math.floor(visible.x / gap) - 1; index < last; index++) visit(index * gap, index);
}

function paintSky(context: Context, scene: SpyScene, sky: string, size: number): void {
  const { visible, scenery } = scene;
  const ground = groundLevel(scenery);
  box(context, sky, visible.x - 2, visible.y - 2, visible.width + 4, visible.height + 4);
  if (scene.theme === "dark") {
    across(scene, 17 * size, (x, index) => {
      oval(context, palette.cream, x, ground * (scatter(index) * 1.3 - 0.6), (0.7 + scatter(-index)) * size);
    });
    oval(context, palette.cream, -130 * size, ground * 0.24, 30 * size);
    oval(context, sky, -117 * size, ground * 0.24 - 8 * size, 26 * size);
  } else {
    across(scene, 190 * size, (x, index) => {
      const at = { x, y: ground * (0.08 + 0.3 * scatter(index + 5)) };
      draw(context, CLOUD, at, { size: size * (0.7 + 0.5 * scatter(index + 40)) });
    });
  }
}

export function paintStreet(context: Context, scene: SpyScene): void {
  const { visible, scenery } = scene;
  const [ground, house, night] = [groundLevel(scenery), houseBox(scenery), dusk(scene)];
  const sky = night ? mix(palette.night, palette.navy, 0.4) : palette.sky;
  const size = Math.sqrt(scenery.rows / 4);
  paintSky(context, scene, sky, size);

  const far = mix(sky, night ? palette.night : palette.blue, night ? 0.7 : 0.2);
  const pane = night ? mix(far, palette.yellow, 0.6) : mix(far, palette.white, 0.5);
  across(scene, 84 * size, (x, index) => {
    const storeys = 4 + Math.floor(scatter(index) * 5);
    const top = ground - storeys * 32 * size;
    box(context, far, x, top, 78 * size, ground - top);
    for (let at = 0; at < storeys * 3; at++) {
      if (scatter(index * 31 + at) < 0.45) continue;
      const [left, down] = [12 + (at % 3) * 21, 12 + Math.floor(at / 3) * 32];
      box(context, pane, x + left * size, top + down * size, 12 * size, 15 * size);
    }
  });
  across(scene, 130 * size, (x, index) => {
    if (x > house.x - 60 * size && x < house.x + house.width + 60 * size) return;
    const isLamp = index % 2 === 0;
    if (isLamp && night) oval(context, `${palette.yellow}30`, x, ground - 92 * size, 32 * size);
    draw(context, isLamp ? LAMP : tinted(TREE, palette.night, night), { x, y: ground }, { size });
  });

  const band = (colour: string, top: number, height: number): void => {
    box(context, mix(colour, palette.night, night), visible.x - 2, ground + top, visible.width + 4, height);
  };
  band(palette.grass, 0, Math.max(0, visible.y + visible.height - ground + 2));
  band(palette.mist, 0, STREET_HEIGHT);
  band(palette.slate, 10, STREET_HEIGHT - 13);
  const paint = mix(palette.cream, palette.night, night);
  across(scene, 64, (x) => {
    line(context, paint, 2.5, `M${x} ${ground + 27}h28`);
  });
}
