import type { DogFrame } from "../../generated/DogFrame";
import type { DogInput } from "../../generated/DogInput";
import type { DogScenery } from "../../generated/DogScenery";
import type { Painter } from "../painter";
import { controls, hint } from "./controls";
import { figuresOf, paintFigures, paintFlyingBall } from "./figures";
import { paintGround } from "./ground";
import { hotspotAt } from "./hotspots";
import { agentAt, key, tap } from "./input";
import { Layout, stageSize } from "./layout";
import { paintMeters } from "./meters";
import { paintHotspot, paintLabels, paintMarks } from "./overlay";
import { rainOf } from "./rain";
import { paintClouds } from "./sky";

export const dogPainter: Painter<DogScenery, DogFrame, DogInput> = {
  zoomable: false,
  size: () => stageSize,
  paint(context, scene) {
    const layout = new Layout(scene);
    const figures = figuresOf(scene, layout);
    paintGround(context, scene, layout);
    // Fair clouds give way to those of the rain.
    context.globalAlpha = 1 - rainOf(scene);
    paintClouds(context, scene, layout);
    context.globalAlpha = 1;
    const hotspot = scene.pointer && hotspotAt(scene.pointer, scene);
    if (!scene.thumbnail) paintMarks(context, scene, layout, hotspot ? null : scene.pointer);
    paintFigures(context, scene, layout, figures);
    paintMeters(context, scene);
    if (!scene.thumbnail) paintLabels(context, scene, figures);
    if (hotspot && !scene.thumbnail) paintHotspot(context, scene, hotspot);
    paintFlyingBall(context, scene, layout, figures);
  },
  hint,
  controls,
  agentAt,
  tap,
  key,
};
