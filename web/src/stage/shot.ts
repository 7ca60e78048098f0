import type { Frame } from "../generated/Frame";
import type { Scenery } from "../generated/Scenery";
import type { Picture } from "../timeline/reel";
import { type Camera, fitted, frame, type Size } from "./camera";
import type { Point, Scene, Theme } from "./painter";
import { type AnyPainter, painterOf } from "./painters";

export interface Shot {
  painter: AnyPainter;
  scene: Scene<Scenery["data"], Frame>;
}

export interface Viewing {
  /** In CSS pixels, as is `pointer`. */
  size: Size;
  theme: Theme;
  camera?: Camera;
  pointer?: Point | null;
  held?: number | null;
  focus?: number | null;
  /** Of the labels. */
  magnification?: number;
  thumbnail?: boolean;
}

/** Null until the world's painter has been downloaded. */
export function shotOf(
  { outline, previous, current, blend }: Picture,
  {
    size,
    theme,
    camera = fitted,
    pointer = null,
    held = null,
    focus = null,
    magnification = 1,
    thumbnail = false,
  }: Viewing,
): Shot | null {
  const [painter, scenery] = [painterOf(outline.scenery.world), outline.scenery.data];
  if (!painter) return null;
  const { visible, scale } = frame(
    painter.zoomable ? camera : fitted,
    painter.size(scenery, size.width / size.height),
    size,
  );
  // While an agent moves, its bubble names the action that moves it, not the one after.
  const intents = current.intents.map((intent, agent) => {
    const label = blend < 1 ? previous.intents[agent]?.label : undefined;
    return intent && { ...intent, label: label ?? intent.label };
  });
  const scene = {
    scenery,
    previous: previous.frame,
    frame: current.frame,
    blend,
    time: current.tick - 1 + blend,
    intents,
    selected: current.agent,
    theme,
    visible,
    scale: scale / magnification,
    pointer: pointer && { x: visible.x + pointer.x / scale, y: visible.y + pointer.y / scale },
    held,
    focus,
    thumbnail,
  };
  return { painter, scene };
}

/** Fills a rectangle of this size at the context's origin. */
export function paintShot(context: CanvasRenderingContext2D, { painter, scene }: Shot, size: Size): void {
  context.save();
  context.scale(size.width / scene.visible.width, size.height / scene.visible.height);
  context.translate(-scene.visible.x, -scene.visible.y);
  painter.paint(context, scene);
  context.restore();
}
