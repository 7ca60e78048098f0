import { signal } from "@preact/signals";
import type { Frame } from "../generated/Frame";
import type { Scenery } from "../generated/Scenery";
import type { Painter } from "./painter";

/** A painter is only ever given the scenery and the frames of its own world. */
export type AnyPainter = Painter<Scenery["data"], Frame, unknown>;

type World = Scenery["world"];

const loaders: Record<World, () => Promise<AnyPainter>> = {
  dog: async () => (await import("./dog")).dogPainter,
  spy: async () => (await import("./spy")).spyPainter,
  cover: async () => (await import("./cover")).coverPainter,
  city: async () => (await import("./city")).cityPainter,
  guard: async () => (await import("./guard")).guardPainter,
  blank: async () => (await import("./blank")).blankPainter,
  problem: async () => (await import("./problem")).problemPainter,
  quest: async () => (await import("./quest")).questPainter,
  scene: async () => (await import("./scene")).scenePainter,
};

const loaded = signal<Partial<Record<World, AnyPainter>>>({});
const asked = new Set<World>();
export const hasLostPainter = signal(false);

/** Null until it has been downloaded. A stage in a slide pays for its own world alone. */
export function painterOf(world: World): AnyPainter | null {
  if (!asked.has(world)) {
    asked.add(world);
    loaders[world]().then(
      (painter) => (loaded.value = { ...loaded.peek(), [world]: painter }),
      () => (hasLostPainter.value = true),
    );
  }
  return loaded.value[world] ?? null;
}

/** They then download while the engines start, and not after. */
export function fetchAllPainters(): void {
  for (const world of Object.keys(loaders)) painterOf(world as World);
}
