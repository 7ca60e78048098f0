// All that stands still is painted once, at the canvas's own resolution, and copied each frame.
// It is painted again when the view moves or the light has changed by a step.

import type { CityScenery } from "../../generated/CityScenery";
import type { Box } from "../painter";
import { mix, palette } from "../palette";
import { box, placed } from "../shapes";
import { buildingOf } from "./buildings";
import { paintCountry, paintGardens } from "./greenery";
import { lamps, paintLamp, paintLand, paintStreets } from "./ground";
import { lamplight, lampsAreOn, type Light } from "./light";
import type { CityScene, Context } from "./town";

const LIGHT_STEPS = 24;

const layers = new WeakMap<Context, { layer: HTMLCanvasElement; key: string; scenery: CityScenery }>();

export function paintBackdrop(context: Context, { scenery, visible }: CityScene, light: Light): void {
  const step = (share: number): number => Math.round(share * LIGHT_STEPS) / LIGHT_STEPS;
  const stepped = { ...light, night: step(light.night), glow: step(light.glow * 0.5) * 2 };
  const { width, height } = context.canvas;
  const transform = context.getTransform();
  const key = [width, height, transform, stepped.night, stepped.glow, stepped.tint].join();
  const cached = layers.get(context);
  const layer = cached?.layer ?? document.createElement("canvas");
  if (cached?.key !== key || cached.scenery !== scenery) {
    // Setting the size also clears it.
    [layer.width, layer.height] = [width, height];
    const brush = layer.getContext("2d");
    if (!brush || width * height === 0) return;
    brush.setTransform(transform);
    paintTown(brush, scenery, visible, stepped);
    layers.set(context, { layer, key, scenery });
  }
  context.save();
  context.resetTransform();
  context.drawImage(layer, 0, 0);
  context.restore();
}

function paintTown(context: Context, scenery: CityScenery, visible: Box, light: Light): void {
  const veil = (colour: string, strength: number): void => {
    if (strength === 0) return;
    context.save();
    context.globalCompositeOperation = "source-atop";
    context.globalAlpha = strength;
    box(context, colour, visible.x - 2, visible.y - 2, visible.width + 4, visible.height + 4);
    context.restore();
  };
  paintLand(context, visible);
  paintStreets(context, scenery, visible);
  paintCountry(context, scenery, visible);
  paintGardens(context);
  // The land darkens more than the buildings, whose colours carry meaning.
  veil(palette.orange, light.glow * 0.2 * (1 - light.night));
  veil(mix(palette.navy, palette.night, 0.55), light.night * 0.58 + light.tint * (1 - light.night * 0.6));
  if (lampsAreOn(light)) paintLampLight(context, light.night);
  for (const place of scenery.places) {
    const building = buildingOf(place);
    placed(context, place.door, () => {
      box(context, "rgb(27 34 56 / 0.18)", -building.reach - 2, -5, building.reach * 2 + 9, 9, 4);
      building.paint(context);
    });
  }
  veil(palette.night, light.night * 0.2 + light.tint * 0.3);
  for (const lamp of lamps) paintLamp(context, lamp, lampsAreOn(light) ? lamplight : palette.mist);
}

function paintLampLight(context: Context, strength: number): void {
  const pool = context.createRadialGradient(0, 0, 4, 0, 0, 58);
  pool.addColorStop(0, `${lamplight}c0`);
  pool.addColorStop(0.45, `${palette.yellow}48`);
  pool.addColorStop(1, `${palette.yellow}00`);
  for (const { x, y } of lamps) {
    placed(context, { x, y: y + 3 }, () => {
      context.scale(1, 0.6);
      context.globalAlpha = strength;
      context.fillStyle = pool;
      context.fillRect(-58, -58, 116, 116);
    });
  }
}
