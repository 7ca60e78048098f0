import { mix, palette } from "../palette";
import { box, clamp, easeInOut, lerp, line, scatter, shape } from "../shapes";
import type { DogScene, Layer, Layout } from "./layout";
import { sized, wave } from "./rig";
import { cloud, sunOf } from "./sky";
import { visitOf } from "./visitors";

/** From 0 to 1. */
export function rainOf(scene: DogScene): number {
  const rain = visitOf(scene, "rain");
  return rain ? easeInOut(clamp(Math.min(rain.ticks / 10, 1 - rain.leaving / 45), 0, 1)) : 0;
}

/** Gloom and cloud go behind the figures, which stay bright. The drops go in front. */
export function rainLayers(context: CanvasRenderingContext2D, scene: DogScene, layout: Layout): Layer[] {
  const strength = rainOf(scene);
  if (strength === 0) return [];
  const { visible, time } = scene;
  const { zoom } = layout;
  const bank = Math.max(visible.y + 60, layout.fence - 260 * zoom);
  const paintGloom = (): void => {
    const grey = mix(palette.slate, scene.theme === "dark" ? palette.night : palette.stone, 0.3);
    const [darker, sun] = [mix(grey, palette.night, 0.2), sunOf(scene, layout)];
    box(context, `rgb(47 64 104 / ${0.34 * strength})`, visible.x, visible.y, visible.width, visible.height);
    // The clouds come down from above the picture.
    const lift = (1 - strength) * (Math.max(bank, sun.y) + 90 - visible.y);
    box(context, darker, visible.x, visible.y - lift, visible.width, bank - 40 - visible.y);
    for (const row of [0, 1]) {
      for (let x = visible.x + row * 130; x < visible.x + visible.width + 130; x += 260) {
        const at = { x: x + 14 * wave(time, 200, row / 2), y: bank - lift + (row - 1) * 24 };
        sized(context, { ...at, size: 2.1 - row * 0.5 }, () => shape(context, row ? grey : darker, cloud));
      }
    }
    sized(context, { x: sun.x + 14 * zoom, y: sun.y + 36 * zoom - lift, size: 1.4 * zoom }, () =>
      shape(context, grey, cloud),
    );
  };
  const paintDrops = (): void => {
    let path = "";
    for (let key = 0; key < 100 * strength; key++) {
      const age = (time / 16 + 1 + scatter(key)) % 1;
      const floor = lerp(layout.fence, visible.y + visible.height, scatter(key + 200));
      const x = visible.x + scatter(key + 400) * (visible.width + 100);
      path +=
        age < 0.85
          ? `M${x - 120 * age} ${lerp(bank, floor, age / 0.85)}l${5 * zoom} ${-28 * zoom}`
          : `M${x - 108} ${floor}l-7 -8m19 8l7 -8`;
    }
    line(context, mix(palette.sky, palette.white, 0.4), 2.6 * zoom, path);
  };
  return [
    { depth: -1e4, paint: paintGloom },
    { depth: 2e4, paint: paintDrops },
  ];
}
