import type { GuardFrame } from "../../generated/GuardFrame";
import type { GuardInput } from "../../generated/GuardInput";
import type { GuardScenery } from "../../generated/GuardScenery";
import type { Painter } from "../painter";
import { pathOf } from "../path";
import { between, clamp } from "../shapes";
import { paintGuard } from "./guard";
import { agentAt, controls, key, paintHotspot, tap } from "./input";
import { clipOut, type Context, guardAt, type GuardScene, project, SCREENS, stageSize } from "./layout";
import { paintNight } from "./light";
import { paintClues, paintNames, paintRipples, paintRoute, paintThoughts } from "./marks";
import { paintMeters } from "./meters";
import { paintFittings, propsOf, type Standing } from "./props";
import { catOf, paintRope, thiefOf } from "./visitors";

/** How much of the yard's width a thumbnail shows. */
const CLOSE_UP = 540;

function closeUp(context: Context, scene: GuardScene): GuardScene {
  const [{ visible, frame }, guard] = [scene, guardAt(scene)];
  const middle = frame.thief && frame.seesThief ? between(guard, project(frame.thief.at), 0.5) : guard;
  const zoom = visible.width / CLOSE_UP;
  const [width, height] = [CLOSE_UP, visible.height / zoom];
  const x = clamp(middle.x - width / 2, 0, stageSize.width - width);
  const y = clamp(middle.y - height * 0.76, 0, stageSize.height - height);
  context.transform(zoom, 0, 0, zoom, visible.x - x * zoom, visible.y - y * zoom);
  return { ...scene, visible: { x, y, width, height }, scale: scene.scale * zoom };
}

/** Behind a building, someone shows only faintly, so that the user never loses them. */
function paintScreened(context: Context, figure: Standing): void {
  const outline = SCREENS.map(({ foot, outline }) => (figure.at.y < foot ? outline : "")).join("");
  context.save();
  clipOut(context, outline);
  figure.paint();
  context.restore();
  if (!outline) return;
  context.save();
  context.clip(pathOf(outline));
  context.globalAlpha = 0.3;
  figure.paint();
  context.restore();
}

function paintScene(context: Context, scene: GuardScene): void {
  paintNight(context, scene);
  paintFittings(context, scene);
  paintRope(context, scene);
  paintRipples(context, scene);
  paintRoute(context, scene);
  if (!scene.thumbnail) paintNames(context, scene);
  const guard = { at: guardAt(scene), paint: () => paintGuard(context, scene) };
  const figures = [guard, ...thiefOf(context, scene), ...catOf(context, scene)].map((figure) => ({
    at: figure.at,
    paint: () => paintScreened(context, figure),
  }));
  for (const each of [...propsOf(context, scene), ...figures].sort((one, other) => one.at.y - other.at.y))
    each.paint();
  if (!scene.thumbnail) paintClues(context, scene);
  paintThoughts(context, scene);
  if (scene.thumbnail) return;
  paintMeters(context, scene);
  paintHotspot(context, scene);
}

export const guardPainter: Painter<GuardScenery, GuardFrame, GuardInput> = {
  zoomable: false,
  hint: () => "Click or tap a torch to blow it out, or the ground to throw a pebble (keys 1 to 7).",
  size: () => stageSize,
  paint(context, scene) {
    context.save();
    paintScene(context, scene.thumbnail ? closeUp(context, scene) : scene);
    context.restore();
  },
  agentAt,
  controls,
  tap,
  key,
};
