import type { SpyFrame } from "../../generated/SpyFrame";
import type { SpyInput } from "../../generated/SpyInput";
import type { SpyScenery } from "../../generated/SpyScenery";
import type { Context } from "../art";
import type { Painter, Point } from "../painter";

import { paintBackdrop } from "./backdrop";
import { paintCaptions, paintRoomNote } from "./captions";
import { paintContents } from "./contents";
import { paintDeaths, paintDeeds } from "./drama";
import { paintGetaway, paintOpenExit } from "./escape";
import { figureHeight, paintFigure, paintSpotlight } from "./figure";
import { tap } from "./input";
import { groundLevel, SIDES, type SpyScene, stageSize, STREET_HEIGHT } from "./layout";
import { Overlay } from "./Overlay";
import { poseOf } from "./pose";
import { paintRoute } from "./routes";
import { paintScores } from "./scores";

/** In CSS pixels: the least reach of a tap. */
const FINGER = 22;

/** A thumbnail has no score cards, so the house grows into their place. */
function closeUp(context: Context, scene: SpyScene): SpyScene {
  const { visible, scenery } = scene;
  const [{ width }, height] = [stageSize(scenery), groundLevel(scenery) + STREET_HEIGHT];
  const zoom = Math.min(visible.width / width, visible.height / height);
  const shown = { width: visible.width / zoom, height: visible.height / zoom };
  const [x, y] = [(width - shown.width) / 2, height - shown.height];
  context.transform(zoom, 0, 0, zoom, visible.x - x * zoom, visible.y - y * zoom);
  return { ...scene, visible: { x, y, ...shown }, scale: scene.scale * zoom };
}

function paintScene(context: Context, scene: SpyScene): void {
  const poses = SIDES.map((side) => poseOf(scene, side));
  paintBackdrop(context, scene);
  paintOpenExit(context, scene);
  for (const side of SIDES) paintRoute(context, scene, side);
  const present = SIDES.flatMap((side) => (poses[side] ? [[side, poses[side]] as const] : []));
  for (const [side, pose] of present) paintSpotlight(context, scene, side, pose);
  paintContents(context, scene);
  paintDeaths(context, scene);
  // An attacker comes last, so that the mallet shows.
  if (scene.frame.spies[0].deed.type === "attacked") present.reverse();
  for (const [side, pose] of present) paintFigure(context, scene, side, pose);
  paintDeeds(context, scene);
  paintGetaway(context, scene);
  if (scene.thumbnail) return;
  paintCaptions(context, scene, poses);
  paintScores(context, scene);
  paintRoomNote(context, scene);
}

function agentAt(point: Point, scene: SpyScene): number | null {
  // A player's taps are all for the rooms.
  if (scene.frame.play) return null;
  const height = figureHeight(scene);
  const distances = SIDES.map((side) => {
    const pose = poseOf(scene, side);
    return pose ? Math.hypot(point.x - pose.at.x, point.y - pose.at.y + height / 2) : Infinity;
  });
  const nearest = Math.min(...distances);
  return nearest <= Math.max(height * 0.6, FINGER / scene.scale) ? distances.indexOf(nearest) : null;
}

export const spyPainter: Painter<SpyScenery, SpyFrame, SpyInput> = {
  zoomable: true,
  Overlay,
  hint: () => "Click a spy to see its plan. Point at a room to see what is in it.",
  size: stageSize,
  paint(context, scene) {
    context.save();
    paintScene(context, scene.thumbnail ? closeUp(context, scene) : scene);
    context.restore();
  },
  agentAt,
  tap,
};
