import type { CityFrame } from "../../generated/CityFrame";
import type { CityInput } from "../../generated/CityInput";
import type { CityScenery } from "../../generated/CityScenery";
import type { Painter } from "../painter";
import { placed } from "../shapes";
import { paintBackdrop } from "./backdrop";
import { paintClock } from "./clock";
import { crowdOf } from "./crowd";
import { studentAt } from "./input";
import { paintInteriors } from "./interiors";
import { lightOf } from "./light";
import { paintPlates } from "./plates";
import { paintRoute, paintSelected } from "./selection";
import { paintSky } from "./sky";
import { figuresOf } from "./sprites";
import { type CityScene, type Context, isNear, onMap, SKY } from "./town";

export const cityPainter: Painter<CityScenery, CityFrame, CityInput> = {
  zoomable: true,
  hint: () => "Click a student to see their day, or a building to see who is in. Bars show traffic.",
  size: ({ width, height }) => ({ width, height: height + SKY }),
  paint(context, scene) {
    placed(context, { x: 0, y: SKY }, () => {
      paintCity(context, scene.thumbnail ? closeUp(context, onMap(scene)) : onMap(scene));
    });
  },
  agentAt: ({ x, y }, scene) => studentAt({ x, y: y - SKY }, onMap(scene)),
};

/** A gallery picture gives its whole width to the town, and loses the southern streets. */
function closeUp(context: Context, scene: CityScene): CityScene {
  const { visible, scenery } = scene;
  const zoom = visible.width / scenery.width;
  const top = -SKY / 2;
  context.transform(zoom, 0, 0, zoom, visible.x, visible.y - top * zoom);
  return {
    ...scene,
    selected: null,
    visible: { x: 0, y: top, width: scenery.width, height: visible.height / zoom },
    scale: scene.scale * zoom,
  };
}

function paintCity(context: Context, scene: CityScene): void {
  const { selected } = scene;
  const [light, crowd, figures] = [lightOf(scene), crowdOf(scene), figuresOf(context, scene)];
  paintSky(context, scene, light);
  paintBackdrop(context, scene, light);
  paintInteriors(context, scene, crowd, light, figures);
  if (selected !== null) paintRoute(context, scene, selected);
  for (const { student, at, size, pose } of crowd.walkers) {
    if (student === selected || !isNear(scene.visible, at, 40)) continue;
    figures.student(at, size, student, pose);
  }
  if (scene.thumbnail) return;
  paintPlates(context, scene);
  if (selected !== null) paintSelected(context, scene, crowd, selected);
  paintClock(context, scene, light);
}
