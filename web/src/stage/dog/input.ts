// From the user's gestures to the world's inputs.

import type { DogDirection } from "../../generated/DogDirection";
import type { DogFrame } from "../../generated/DogFrame";
import type { DogInput } from "../../generated/DogInput";
import type { Control, Point } from "../painter";
import { figuresOf } from "./figures";
import { type DogScene, Layout } from "./layout";
import { onStage } from "./rig";

/** Nobody means to throw a ball less far than this, in millimetres: a tap so near moves the player. */
const shortestThrow = 1800;

const stepKeys: Partial<Record<string, DogDirection>> = { w: "up", a: "left", s: "down", d: "right" };
const aimKeys: Partial<Record<string, DogDirection>> = { i: "up", j: "left", k: "down", l: "right" };

export function hint({ automatic, ball }: DogFrame): string {
  if (automatic) return "Click or tap the lawn to play. Keys: W A S D move, Enter throws.";
  return ball.place === "player"
    ? "Click or tap to throw there. Keys: I J K L aim, Enter throws."
    : "Click or tap to run under the ball. Keys: W A S D, or Enter.";
}

export function controls({ gameOn, automatic, ball }: DogFrame): Control<DogInput>[] {
  return [
    { label: "Throw", disabled: ball.place !== "player", input: "throw" },
    { label: "Game on", on: gameOn, input: { game: !gameOn } },
    { label: "Automatic player", on: automatic, input: { automatic: !automatic } },
  ];
}

/** The dog is the only agent. Once it is selected, a tap on it is a tap on the lawn. */
export function agentAt(point: Point, scene: DogScene): number | null {
  if (scene.selected !== null) return null;
  const { x, y, size } = onStage(figuresOf(scene, new Layout(scene)).dog, { x: 6, y: -62 });
  return Math.hypot(point.x - x, point.y - y) < 78 * size ? 0 : null;
}

/** A click above the lawn only gives the stage the focus. */
export function tap(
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

export function key(pressed: string, { frame: { ball, gameOn, automatic } }: DogScene): DogInput | null {
  const name = pressed.toLowerCase();
  const [step, aim] = [stepKeys[name], aimKeys[name]];
  if (step) return { step };
  if (aim) return { aim };
  if (name === "g") return { game: !gameOn };
  if (name === "p") return { automatic: !automatic };
  if (name !== "enter") return null;
  return ball.place === "player" ? "throw" : { run: ball.landing ?? ball.at };
}
