import type { CityFrame } from "../../generated/CityFrame";
import type { CityScenery } from "../../generated/CityScenery";
import type { Scene } from "../painter";

export type Context = CanvasRenderingContext2D;
export type CityScene = Scene<CityScenery, CityFrame>;

/** The height of the sky above the map. Every file but the index works in the map's coordinates. */
export const SKY = 70;
/** Where the land meets the hills. */
export const HORIZON = 62;

/** Looks up an index that is known to be in range. */
export function item<Item>(items: readonly Item[], index: number): Item {
  const found = items[index];
  if (found === undefined) throw new RangeError(`No item ${index} among ${items.length}.`);
  return found;
}

/** Goes round and round a list. */
export const cycle = <Item>(items: readonly Item[], index: number): Item => item(items, index % items.length);

/** From `sports-bar` to `Sports bar`. */
export const title = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replace("-", " ");

/** The scene in the map's coordinates. */
export function onMap(scene: CityScene): CityScene {
  const { visible, pointer } = scene;
  return {
    ...scene,
    visible: { ...visible, y: visible.y - SKY },
    pointer: pointer && { x: pointer.x, y: pointer.y - SKY },
  };
}
