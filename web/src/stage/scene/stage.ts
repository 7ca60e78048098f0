// What every part of this painter is given.

import type { SceneFrame } from "../../generated/SceneFrame";
import type { SceneScenery } from "../../generated/SceneScenery";
import type { Scene } from "../painter";
import { clamp } from "../shapes";

export type Stage = Scene<SceneScenery, SceneFrame>;
export type Context = CanvasRenderingContext2D;

/** The frame that words and marks follow. While an agent moves, they name the action that moves it. */
export const told = ({ previous, frame, blend }: Stage): SceneFrame => (blend < 1 ? previous : frame);

/** The stage units to a pixel of lettering. On a small canvas the lettering shrinks a little. */
export const typeUnit = ({ scale, visible }: Stage): number =>
  clamp(Math.min(visible.width / 560, visible.height / 440) * scale, 0.82, 1.3) / scale;
