// From the user's gestures to the world's inputs.

import type { DogDirection } from "../../generated/DogDirection";
import type { DogInput } from "../../generated/DogInput";
import type { Point } from "../painter";
import { toggleReach } from "./controls";
import { figuresOf } from "./figures";
import { hotspotAt } from "./hotspots";
import { type DogScene, Layout } from "./layout";
import { onStage } from "./rig";

/** Nobody means to throw a ball less far than this, in millimetres: a tap so near moves the player. */
const shortestThrow = 1800;

const stepKeys: Partial<Record<string, DogDirection>> = { w: "up", a: "left", s: "down", d: "right" };
const aimKeys: Partial<Record<string, DogDirection>> = { i: "up", j: "left", k: "down", l: "right" };

/** The dog is the only agent. Once it is selected, a tap on it is a tap on the lawn. */
export function agentAt(point: Point, scene: DogScene): number | null {
  if (scene.selected !== null) return null;
  const { x, y, size } = onStage(figuresOf(scene, new Layout(scene)).dog, { x: 6, y: -62 });
  return Math.hypot(point.x - x, point.y - y) < 78 * size ? 0 : null;
}

export const tap = (point: Point, scene: DogScene): DogInput | null =>
  hotspotAt(point, scene)?.input ?? tapLawn(point, scene);

/** A click above the lawn only gives the stage the focus. */
export function tapLawn(
  point: Point,
  scene: DogScene,
): Extract<DogInput, { tap: unknown } | { run: unknown }> | null {
  const { ball, player } = scene.frame;
  const layout = new Layout(scene);
  if (point.y < layout.fence) return null;
  const at = layout.locate(point);
  const isFar = Math.hypot(at.x - player.at.x, at.y - player.at.y) >= shortestThrow;
  return ball.place === "player" && isFar ? { tap: at } : { run: at };
}

export function key(
  pressed: string,
  { frame: { ball, gameOn, automatic, items } }: DogScene,
): DogInput | null {
  const name = pressed.toLowerCase();
  const [step, aim] = [stepKeys[name], aimKeys[name]];
  if (step) return { step };
  if (aim) return { aim };
  const item = items[Number(name) - 1];
  if (item) return toggleReach(item);
  if (name === "b") return ball.kept ? { offer: "ball" } : { withhold: "ball" };
  if (name === "g") return { game: !gameOn };
  if (name === "p") return { automatic: !automatic };
  if (name !== "enter") return null;
  return ball.place === "player" ? "throw" : { run: ball.landing ?? ball.at };
}
