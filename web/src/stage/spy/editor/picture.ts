// The house as the stage draws it, with a ring of free cells round it.

import type { HouseDraft } from "../../../generated/HouseDraft";
import type { Context } from "../../art";
import type { Theme } from "../../painter";
import { paintContents } from "../contents";
import { paintFigure, paintSpotlight } from "../figure";
import { paintHouse } from "../house";
import { inCell, ROOM, SIDES, type SpyScene } from "../layout";
import { poseOf } from "../pose";
import { paintStreet } from "../street";

/** Fills a canvas, in the middle of which the house stands at `scale`. */
export function paintDraft(
  context: Context,
  { scenery, frame }: HouseDraft,
  scale: number,
  theme: Theme,
): void {
  const { canvas } = context;
  const [width, height] = [canvas.clientWidth / scale, canvas.clientHeight / scale];
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const middle = inCell(scenery, scenery.columns / 2, scenery.rows / 2);
  const visible = { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
  const scene: SpyScene = {
    ...{ scenery, frame, previous: frame, blend: 1, time: 0, intents: [], theme, visible, scale },
    ...{ selected: null, pointer: null, held: null, focus: null, thumbnail: false },
  };
  context.scale(canvas.width / width, canvas.height / height);
  context.translate(-visible.x, -visible.y);
  paintStreet(context, scene);
  paintHouse(context, scene);
  paintContents(context, scene);
  for (const side of SIDES) {
    const pose = poseOf(scene, side);
    if (!pose) continue;
    paintSpotlight(context, scene, side, pose);
    paintFigure(context, scene, side, pose);
  }
}

/** A room is never so small that a finger misses it: the board scrolls instead. */
export function scaleFor({ scenery }: HouseDraft, width: number, height: number): number {
  const fitted = Math.min(
    width / (scenery.columns + 2) / ROOM.width,
    height / (scenery.rows + 2) / ROOM.height,
  );
  return Math.min(1, Math.max(0.29, fitted));
}
