// The player's taps.

import type { SpyAction } from "../../generated/SpyAction";
import type { SpyInput } from "../../generated/SpyInput";
import type { Point } from "../painter";
import { thingSpots, trapSpot } from "./contents";
import { emphasis, inRoom, ROOM, roomAt, type SpyScene } from "./layout";

export interface Errand {
  action: SpyAction;
  at: Point;
  radius: number;
}

/** The thing, trap or door that a point is on. */
export function errandAt(point: Point, scene: SpyScene): Errand | null {
  const room = roomAt(scene.scenery, point);
  const inside = scene.frame.contents[room];
  if (!inside) return null;
  const errands = thingSpots(scene, room, inside.things).map(({ thing, at, size }): Errand => {
    return { action: { "pick-up": thing }, at, radius: 22 * size };
  });
  if (inside.trap)
    errands.push({ action: "disarm", at: trapSpot(scene, room), radius: 21 * emphasis(scene) });
  if (room === scene.scenery.exit)
    errands.push({
      action: "escape",
      at: inRoom(scene.scenery, room, ROOM.middle, ROOM.floor - 42),
      radius: 40,
    });
  const gap = ({ at, radius }: Errand): number => Math.hypot(at.x - point.x, at.y - point.y) / radius;
  return errands.filter((errand) => gap(errand) < 1.3).sort((a, b) => gap(a) - gap(b))[0] ?? null;
}

export function tap(point: Point, scene: SpyScene): SpyInput | null {
  const to = roomAt(scene.scenery, point);
  return scene.frame.play && to >= 0 ? { walk: { to, then: errandAt(point, scene)?.action ?? null } } : null;
}
