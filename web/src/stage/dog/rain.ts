import { mix, palette } from "../palette";
import { box, clamp, easeInOut, lerp, line, scatter, shape } from "../shapes";
import type { DogScene, Layout } from "./layout";
import { sized, wave } from "./rig";
import { cloud } from "./sky";
import { visitOf } from "./visitors";

/** Gloom, drops and a bank of cloud, over the whole yard. */
export function paintRain(context: CanvasRenderingContext2D, scene: DogScene, layout: Layout): void {
  const rain = visitOf(scene, "rain");
  const { visible, time } = scene;
  const { zoom } = layout;
  const strength = rain ? easeInOut(clamp(Math.min(rain.ticks / 10, 1 - rain.leaving / 45), 0, 1)) : 0;
  if (strength === 0) return;
  box(context, `rgb(47 64 104 / ${0.22 * strength})`, visible.x, visible.y, visible.width, visible.height);
  const bank = lerp(visible.y - 10, Math.max(visible.y + 80, layout.fence - 270 * zoom), strength);
  let [streaks, splashes] = ["", ""];
  for (let key = 0; key < 90 * strength; key++) {
    const age = (time / 16 + scatter(key)) % 1;
    const floor = lerp(layout.fence, visible.y + visible.height, scatter(key + 200));
    const x = visible.x + scatter(key + 400) * (visible.width + 100);
    if (age < 0.85) streaks += `M${x - 120 * age} ${lerp(bank, floor, age / 0.85)}l${5 * zoom} ${-28 * zoom}`;
    else splashes += `M${x - 108} ${floor}l-7 -8m19 8l7 -8`;
  }
  line(context, mix(palette.sky, palette.white, 0.5), 2.6 * zoom, streaks + splashes);
  const grey = mix(palette.slate, scene.theme === "dark" ? palette.night : palette.stone, 0.3);
  const back = mix(grey, palette.night, 0.2);
  box(context, back, visible.x, visible.y, visible.width, Math.max(0, bank - 40 - visible.y));
  for (const row of [0, 1]) {
    for (let x = visible.x + row * 130; x < visible.x + visible.width + 130; x += 260) {
      const spot = { x: x + 14 * wave(time, 200, row / 2), y: bank + (row - 1) * 24, size: 2.1 - row * 0.5 };
      sized(context, spot, () => shape(context, row ? grey : back, cloud));
    }
  }
}
