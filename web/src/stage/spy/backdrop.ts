// The street and the house are most of the work and never move, so each canvas keeps a copy of them.

import type { SpyScenery } from "../../generated/SpyScenery";
import type { Context } from "./art";
import { paintHouse } from "./house";
import type { SpyScene } from "./layout";
import { paintStreet } from "./street";

interface Copy {
  canvas: HTMLCanvasElement;
  scenery: SpyScenery;
  view: string;
}

const copies = new WeakMap<Context, Copy>();

export function paintBackdrop(context: Context, scene: SpyScene): void {
  const [transform, { width, height }] = [context.getTransform(), context.canvas];
  if (width === 0 || height === 0) return;
  const view = [transform.a, transform.e, transform.f, width, height, scene.theme, scene.thumbnail].join();
  const copy = copies.get(context);
  const canvas = copy?.canvas ?? document.createElement("canvas");
  if (copy?.scenery !== scene.scenery || copy.view !== view) {
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const target = canvas.getContext("2d");
    if (!target) return;
    target.setTransform(transform);
    paintStreet(target, scene);
    paintHouse(target, scene);
    copies.set(context, { canvas, scenery: scene.scenery, view });
  }
  context.save();
  context.resetTransform();
  context.drawImage(canvas, 0, 0);
  context.restore();
}
