// What every part of this painter is given.

import type { SceneFrame } from "../../generated/SceneFrame";
import type { SceneScenery } from "../../generated/SceneScenery";
import type { Point, Scene } from "../painter";
import { clamp, easeInOut } from "../shapes";

export type Stage = Scene<SceneScenery, SceneFrame>;
export type Context = CanvasRenderingContext2D;

export const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** Rises smoothly from 0 to 1 as `value` goes from `from` to `to`. */
export const ramp = (value: number, from: number, to: number): number =>
  easeInOut(clamp((value - from) / (to - from), 0, 1));

/** The frame that words and marks follow. While an agent moves, they name the action that moves it. */
export const told = ({ previous, frame, blend }: Stage): SceneFrame => (blend < 1 ? previous : frame);

/** The stage units to a pixel of lettering. On a small canvas the lettering shrinks a little. */
export const typeUnit = ({ scale, visible }: Stage): number =>
  clamp(Math.min(visible.width / 560, visible.height / 440) * scale, 0.82, 1.3) / scale;
