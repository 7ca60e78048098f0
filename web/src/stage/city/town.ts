import { capital } from "../../app/words";
import type { CityFrame } from "../../generated/CityFrame";
import type { CityScenery } from "../../generated/CityScenery";
import type { Box, Point, Scene } from "../painter";

export type Context = CanvasRenderingContext2D;
export type CityScene = Scene<CityScenery, CityFrame>;

/** The height of the sky above the map. Every file but the index works in the map's coordinates. */
export const SKY = 70;
/** Where the land meets the hills. */
export const HORIZON = 62;
/** The valley in which the sun sets, between the library and the lecture hall. */
export const SUNSET_X = 385;

/** Looks up an index that is known to be in range. */
export function item<Item>(items: readonly Item[], index: number): Item {
  const found = items[index];
  if (found === undefined) throw new RangeError(`No item ${index} among ${items.length}.`);
  return found;
}

/** Goes round and round a list. */
export const cycle = <Item>(items: readonly Item[], index: number): Item => item(items, index % items.length);

/** From `sports-bar` to `Sports bar`. */
export const title = (name: string): string => capital(name.replace("-", " "));

/** Whether a point is within `margin` of what the canvas shows. */
export const isNear = (visible: Box, { x, y }: Point, margin: number): boolean =>
  Math.abs(x - visible.x - visible.width / 2) <= visible.width / 2 + margin &&
  Math.abs(y - visible.y - visible.height / 2) <= visible.height / 2 + margin;

/** The scene in the map's coordinates. */
export function onMap(scene: CityScene): CityScene {
  const { visible, pointer } = scene;
  return {
    ...scene,
    visible: { ...visible, y: visible.y - SKY },
    pointer: pointer && { x: pointer.x, y: pointer.y - SKY },
  };
}
