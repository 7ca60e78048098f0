import { mix, palette } from "../palette";
import { lerp, oval, placed, scatter, shape } from "../shapes";
import type { DogScene, Layout } from "./layout";
import { wave } from "./rig";

type Context = CanvasRenderingContext2D;

const cloud = "M-62 0a17 17 0 0 1 6 -33a27 27 0 0 1 50 -14a21 21 0 0 1 36 12a18 18 0 1 1 14 35z";

/** The sky drifts and twinkles, so it is painted afresh behind the cached yard. */
export function paintSky(context: Context, { visible, theme, time }: DogScene, layout: Layout): void {
  const dark = theme === "dark";
  const [top, bottom] = [visible.y, layout.fence - 130 * layout.zoom];
  const bands = dark
    ? { high: mix(palette.night, palette.navy, 0.35), low: mix(palette.navy, palette.pink, 0.45) }
    : { high: mix(palette.sky, palette.blue, 0.18), low: mix(palette.sky, palette.cream, 0.55) };
  const gradient = context.createLinearGradient(0, top, 0, bottom + 30);
  gradient.addColorStop(0, bands.high);
  gradient.addColorStop(1, bands.low);
  context.fillStyle = gradient;
  context.fillRect(visible.x, top, visible.width, layout.fence - top);
  for (let star = 0; dark && star < 36; star++) {
    const [x, y] = [visible.x + scatter(star) * visible.width, lerp(top, bottom, scatter(star + 50))];
    oval(context, palette.cream, x, y, layout.zoom * (1.4 + 0.6 * wave(time, 70, scatter(star + 99))));
  }
  placed(context, { x: 760, y: lerp(top, bottom, 0.42) }, () => {
    context.scale(layout.zoom, layout.zoom);
    oval(context, `${palette.cream}${dark ? "14" : "80"}`, 0, 0, 48);
    if (dark) shape(context, palette.cream, "M4 -30a30 30 0 1 0 24 42a25 25 0 0 1 -24 -42z");
    else oval(context, palette.yellow, 0, 0, 33);
  });
  const lap = visible.width + 300;
  for (const [start, altitude, size] of [
    [0.4, 0.45, 0.9],
    [0.66, 0.72, 0.6],
    [0.06, 0.3, 0.7],
  ] as const) {
    const x = visible.x - 150 + ((start * lap + time * size * 0.16) % lap);
    placed(context, { x, y: lerp(top, bottom, altitude) }, () => {
      context.scale(size * layout.zoom, size * layout.zoom);
      shape(context, dark ? mix(palette.navy, palette.violet, 0.4) : palette.white, cloud);
    });
  }
}
