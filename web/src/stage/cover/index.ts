// The Cover Game, as a paintball match. Rust says who sees what, and how likely each shot is.

import type { CoverFrame } from "../../generated/CoverFrame";
import type { CoverScenery } from "../../generated/CoverScenery";
import type { Painter, Point } from "../painter";
import { distance, shifted } from "../shapes";
import { linesOf, mainLine, paintChances, paintLines } from "./aims";
import { paintBodyNote, paintTileNote } from "./explain";
import { paintField } from "./field";
import { paintFigure } from "./figure";
import { paintDestination, paintTag, tagPlace } from "./intents";
import { teamOf } from "./kit";
import { arrange, arrangementOf, type Context, type CoverScene, fieldSize, isOver, tileAt } from "./layout";
import { bodyNote, spoken } from "./notes";
import { chestOf, heightOf, type Pose, posesOf } from "./pose";
import { paintProps, paintPropsBefore } from "./props";
import { bodyOnCard, paintScores } from "./scores";
import { paintPuddles, paintShots } from "./shots";
import { paintShelter, paintShelteredGround, paintSight } from "./sight";

/** In CSS pixels: the least reach of a tap. */
const FINGER = 20;

/** The scene, measured from the field's corner. */
function onField(scene: CoverScene): CoverScene {
  const { x, y } = arrangementOf(scene).corner;
  const visible = { ...scene.visible, ...shifted(scene.visible, -x, -y) };
  return { ...scene, visible, pointer: scene.pointer && shifted(scene.pointer, -x, -y) };
}

function bodyAt(scene: CoverScene, poses: Pose[], point: Point | null): number | null {
  if (!point) return null;
  const gaps = poses.map((pose) => distance(point, shifted(pose.at, 0, 7 - heightOf(pose) / 2)));
  const nearest = Math.min(...gaps);
  const reach = Math.max(28 * (poses[0]?.size ?? 1), FINGER / scene.scale);
  return bodyOnCard(scene, point) ?? (nearest <= reach ? gaps.indexOf(nearest) : null);
}

function paintBodies(context: Context, scene: CoverScene, poses: Pose[]): void {
  for (const pose of [...poses].sort((one, other) => one.at.y - other.at.y)) {
    paintFigure(context, scene, pose);
    paintPropsBefore(context, scene, pose.at);
  }
  paintShots(context, scene);
}

function paintMatch(context: Context, scene: CoverScene): void {
  const poses = posesOf(scene);
  const body = bodyAt(scene, poses, scene.pointer) ?? scene.focus;
  const focus = poses[body ?? -1];
  const tile = !focus && scene.pointer ? tileAt(scene.scenery, scene.pointer) : -1;
  // The body that is pointed at, or else the selected team.
  const shown = focus
    ? [focus]
    : poses.filter((pose) => !isOver(scene) && teamOf(pose.body) === scene.selected);
  const lines = focus ? linesOf(focus, poses) : shown.flatMap((pose) => mainLine(scene, pose, poses));
  paintField(context, scene);
  if (shown.length > 0) paintSight(context, scene, shown);
  if (focus ?? tile >= 0) paintShelteredGround(context, scene, focus?.footing.tile ?? tile);
  paintPuddles(context, scene);
  for (const pose of poses) paintShelter(context, scene, pose);
  paintProps(context, scene);
  for (const pose of shown) paintDestination(context, scene, pose);
  paintLines(context, scene, lines);
  paintBodies(context, scene, poses);
  const tags = poses.map((pose) => tagPlace(scene, pose, poses));
  paintChances(context, scene, lines, [...poses.map(chestOf), ...tags]);
  for (const pose of isOver(scene) ? [] : poses)
    paintTag(context, scene, pose, tags[pose.body] ?? pose.at, shown.includes(pose));
  paintScores(context, scene, poses, body);
  if (focus) paintBodyNote(context, scene, focus, poses);
  if (tile >= 0) paintTileNote(context, scene, tile);
}

/** A gallery picture has no cards, so the field grows into their place. */
function paintThumbnail(context: Context, whole: CoverScene): void {
  const [{ visible }, field] = [whole, fieldSize(whole.scenery)];
  const zoom = Math.min(visible.width / (field.width + 40), visible.height / (field.height + 40));
  const [width, height] = [visible.width / zoom, visible.height / zoom];
  const [x, y] = [(field.width - width) / 2, (field.height - height) / 2 - 8];
  context.transform(zoom, 0, 0, zoom, visible.x - x * zoom, visible.y - y * zoom);
  const scene = { ...whole, visible: { x, y, width, height }, scale: whole.scale * zoom };
  const poses = posesOf(scene);
  paintField(context, scene);
  paintPuddles(context, scene);
  paintProps(context, scene);
  paintBodies(context, scene, poses);
}

export const coverPainter: Painter<CoverScenery, CoverFrame, null> = {
  zoomable: true,
  hint: () => "Click a team to inspect it. Point at a body, or press E, for its chances.",
  size: arrange,
  paint(context, scene) {
    const { x, y } = arrangementOf(scene).corner;
    context.save();
    context.translate(x, y);
    (scene.thumbnail ? paintThumbnail : paintMatch)(context, onField(scene));
    context.restore();
  },
  agentAt(point, scene) {
    const field = onField({ ...scene, pointer: point });
    const body = bodyAt(field, posesOf(field), field.pointer);
    return body === null ? null : teamOf(body);
  },
  notes(scene) {
    const poses = posesOf(scene);
    return poses.map((pose) => spoken(bodyNote(scene, pose, poses)));
  },
};
