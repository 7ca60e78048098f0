import type { Box, Point } from "./painter";
import { clamp } from "./shapes";

export const MOST_ZOOM = 6;

export interface Size {
  width: number;
  height: number;
}

/** At zoom 1 the whole stage fits. `centre` is a share of the stage's width and of its height. */
export interface Camera {
  zoom: number;
  centre: Point;
}

export const fitted: Camera = { zoom: 1, centre: { x: 0.5, y: 0.5 } };

/** What a canvas shows of a stage, and how many CSS pixels a stage unit takes. */
export function frame({ zoom, centre }: Camera, stage: Size, canvas: Size): { visible: Box; scale: number } {
  const scale = zoom * Math.min(canvas.width / stage.width, canvas.height / stage.height);
  const [width, height] = [canvas.width / scale, canvas.height / scale];
  const [x, y] = [centre.x * stage.width - width / 2, centre.y * stage.height - height / 2];
  return { visible: { x, y, width, height }, scale };
}

/** Zooms by `factor`, and moves what was under the canvas point `from` to `to`, as far as the edges allow. */
export function move(camera: Camera, stage: Size, canvas: Size, from: Point, to: Point, factor = 1): Camera {
  const zoom = clamp(camera.zoom * factor, 1, MOST_ZOOM);
  const [before, after] = [frame(camera, stage, canvas), frame({ ...camera, zoom }, stage, canvas)];
  const along = (axis: "x" | "y", side: "width" | "height"): number => {
    const start = before.visible[axis] + from[axis] / before.scale - to[axis] / after.scale;
    const half = Math.min(0.5, after.visible[side] / stage[side] / 2);
    return clamp((start + after.visible[side] / 2) / stage[side], half, 1 - half);
  };
  return { zoom, centre: { x: along("x", "width"), y: along("y", "height") } };
}
