// From the user's gestures to the world's inputs.

import type { GuardFrame } from "../../generated/GuardFrame";
import type { GuardInput } from "../../generated/GuardInput";
import { bubble } from "../labels";
import type { Control, Point } from "../painter";
import { palette } from "../palette";
import { distance } from "../shapes";
import { GUARD_HEIGHT } from "./guard";
import {
  ARMOURY_DOOR,
  type Context,
  flameOf,
  guardAt,
  type GuardScene,
  HOOK,
  moved,
  project,
  YARD,
} from "./layout";

interface Hotspot {
  at: Point;
  label: string;
  input: GuardInput;
}

/** In CSS pixels: the least reach of a tap. */
const FINGER = 20;

const isKeyAbout = ({ keyOnHook, hasKey }: GuardFrame): boolean => keyOnHook || hasKey;

function hotspotAt(point: Point, { frame, scenery, scale }: GuardScene): Hotspot | null {
  const byDistance = (one: Hotspot, other: Hotspot): number =>
    distance(one.at, point) - distance(other.at, point);
  const [door, hook] = [moved(ARMOURY_DOOR, 0, -42), moved(HOOK, 0, 16)];
  const things: Hotspot[] = [
    ...scenery.places
      .filter((_, place) => frame.lit[place])
      .map(({ name }) => ({ at: flameOf(name), label: "Blow out", input: { "blow-out": name } })),
    { at: door, label: frame.locked ? "Unlock" : "Lock", input: { lock: !frame.locked } },
    {
      at: hook,
      label: isKeyAbout(frame) ? "Hide the key" : "Return the key",
      input: { key: !isKeyAbout(frame) },
    },
  ];
  const [thing] = things.sort(byDistance);
  if (thing && distance(thing.at, point) < Math.max(42, FINGER / scale)) return thing;
  if (point.x < YARD.left || point.x > YARD.right || point.y < YARD.back) return null;
  if (point.y > YARD.front) return frame.thief ? null : { at: point, label: "Send a thief", input: "thief" };
  const pebbles = scenery.places.map(({ name, at }) => ({
    at: project(at),
    label: "Throw a pebble",
    input: { pebble: name },
  }));
  return pebbles.sort(byDistance)[0] ?? null;
}

/** Says what a click would do, where it would do it. */
export function paintHotspot(context: Context, scene: GuardScene): void {
  const hotspot = scene.pointer && hotspotAt(scene.pointer, scene);
  if (!hotspot) return;
  bubble(context, scene, moved(hotspot.at, 0, -30), hotspot.label, {
    fill: palette.ink,
    ink: palette.white,
    size: 13,
  });
}

export const tap = (point: Point, scene: GuardScene): GuardInput | null =>
  hotspotAt(point, scene)?.input ?? null;

/** The guard is the only agent. Once he is selected, a tap on him is a tap on what is behind him. */
export const agentAt = (point: Point, scene: GuardScene): number | null =>
  scene.selected === null && distance(point, moved(guardAt(scene), 0, -GUARD_HEIGHT / 2)) < GUARD_HEIGHT / 2
    ? 0
    : null;

/** By key. */
const buttons = (frame: GuardFrame): Record<string, Control<GuardInput>> => ({
  t: { label: "Thief", disabled: frame.thief !== null, input: "thief" },
  c: { label: "Cat", disabled: frame.cat !== null, input: "cat" },
  g: { label: "Gust", disabled: !frame.lit.includes(true), input: "gust" },
  f: { label: "Snuff", disabled: !frame.hasFlame, input: "snuff" },
  h: { label: "Hungry", input: { hunger: 80 } },
  z: { label: "Tired", input: { tiredness: 80 } },
  l: { label: "Armoury locked", on: frame.locked, input: { lock: !frame.locked } },
  k: { label: "Key in the yard", on: isKeyAbout(frame), input: { key: !isKeyAbout(frame) } },
});

export const controls = (frame: GuardFrame): Control<GuardInput>[] => Object.values(buttons(frame));

export function key(pressed: string, { frame, scenery }: GuardScene): GuardInput | null {
  const place = scenery.places[Number(pressed) - 1];
  if (place) return { pebble: place.name };
  const button = buttons(frame)[pressed.toLowerCase()];
  return button && !button.disabled ? button.input : null;
}
