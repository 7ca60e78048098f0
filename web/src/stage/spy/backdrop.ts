// The street and the house are most of the work and never move, so each canvas keeps a copy of them.

import type { Context } from "../art";
import { Layer } from "../layer";
import { paintHouse } from "./house";
import type { SpyScene } from "./layout";
import { paintStreet } from "./street";

const backdrop = new Layer();

export function paintBackdrop(context: Context, scene: SpyScene): void {
  backdrop.show(context, [scene.scenery, scene.theme, scene.thumbnail], (brush) => {
    paintStreet(brush, scene);
    paintHouse(brush, scene);
  });
}
