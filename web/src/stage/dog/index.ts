import type { DogFrame } from "../../generated/DogFrame";
import type { DogInput } from "../../generated/DogInput";
import type { DogScenery } from "../../generated/DogScenery";
import type { Painter } from "../painter";
import { figuresOf, paintFigures, paintFlyingBall } from "./figures";
import { paintGround } from "./ground";
import { agentAt, controls, hint, key, tap } from "./input";
import { Layout, stageSize } from "./layout";
import { paintLabels, paintMarks } from "./overlay";
import { paintClouds } from "./sky";

export const dogPainter: Painter<DogScenery, DogFrame, DogInput> = {
  zoomable: false,
  size: () => stageSize,
  paint(context, scene) {
    const layout = new Layout(scene);
    const figures = figuresOf(scene, layout);
    paintGround(context, scene, layout);
    paintClouds(context, scene, layout);
    if (!scene.thumbnail) paintMarks(context, scene, layout);
    paintFigures(context, scene, layout, figures);
    if (!scene.thumbnail) paintLabels(context, scene, figures);
    paintFlyingBall(context, scene, layout, figures);
  },
  hint,
  controls,
  agentAt,
  tap,
  key,
};
