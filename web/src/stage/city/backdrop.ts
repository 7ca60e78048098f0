// All that stands still is painted once, at the canvas's own resolution, and copied each frame.
// It is painted again when the view moves or the light has changed by a step.

import type { CityScenery } from "../../generated/CityScenery";
import { Layer } from "../layer";
import type { Box } from "../painter";
import { mix, palette } from "../palette";
import { box, placed } from "../shapes";
import { buildingOf } from "./buildings";
import { EXTENT, pane } from "./buildings/building";
import { paintCountry, paintGardens } from "./greenery";
import { lamps, paintLamp, paintLand, paintStreets } from "./ground";
import { lamplight, lampsAreOn, type Light } from "./light";
import { type CityScene, type Context, isNear } from "./town";

const LIGHT_STEPS = 24;

const town = new Layer();

export function paintBackdrop(context: Context, { scenery, visible }: CityScene, light: Light): void {
  const step = (share: number): number => Math.round(share * LIGHT_STEPS) / LIGHT_STEPS;
  const stepped = { ...light, night: step(light.night), glow: step(light.glow * 0.5) * 2 };
  town.show(context, [scenery, stepped.night, stepped.glow, stepped.tint], (brush) =>
    paintTown(brush, scenery, visible, stepped),
  );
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
  // The land darkens more than the streets, and they more than the buildings, whose colours carry meaning.
  const darkness = light.night + light.tint * 1.6 * (1 - light.night * 0.75);
  paintLand(context, visible);
  paintCountry(context, scenery, visible);
  veil(mix(palette.pine, palette.night, 0.45), darkness * 0.42);
  paintStreets(context, scenery, visible);
  paintGardens(context, visible);
  veil(palette.orange, light.glow * 0.16 * (1 - light.night) ** 3);
  veil(mix(palette.navy, palette.night, 0.3), darkness * 0.46);
  if (lampsAreOn(light)) paintLampLight(context, light.night);
  const glass = mix(mix(palette.sky, palette.navy, 0.4), palette.navy, light.night);
  for (const place of scenery.places.filter(({ door }) => isNear(visible, door, EXTENT))) {
    const building = buildingOf(place);
    placed(context, place.door, () => {
      box(context, "rgb(27 34 56 / 0.18)", -building.reach - 2, -5, building.reach * 2 + 9, 9, 4);
      building.paint(context);
      for (const opening of building.windows) pane(context, glass, palette.mist, opening);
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
