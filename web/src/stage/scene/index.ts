// A scene's teams, on their islands.

import type { SceneFrame } from "../../generated/SceneFrame";
import type { SceneInput } from "../../generated/SceneInput";
import type { SceneScenery } from "../../generated/SceneScenery";
import type { Painter } from "../painter";
import { palette } from "../palette";
import { box } from "../shapes";

export const scenePainter: Painter<SceneScenery, SceneFrame, SceneInput> = {
  zoomable: false,
  size: () => ({ width: 960, height: 540 }),
  hint: () => "",
  paint: (context, { visible }) =>
    box(context, palette.sky, visible.x, visible.y, visible.width, visible.height),
  agentAt: () => null,
};
