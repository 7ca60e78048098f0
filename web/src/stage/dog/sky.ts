import type { Point } from "../painter";
import { mix, palette } from "../palette";
import { lerp, oval, placed, scatter, shape } from "../shapes";
import type { DogScene, Layout } from "./layout";
import { wave } from "./rig";

type Context = CanvasRenderingContext2D;

export const cloud = "M-62 0a17 17 0 0 1 6 -33a27 27 0 0 1 50 -14a21 21 0 0 1 36 12a18 18 0 1 1 14 35z";
const clouds = [
  { x: 410, drop: 0.72, size: 0.7, period: 1500 },
  { x: 720, drop: 0.8, size: 0.45, period: 1100 },
];

/** The y that is `drop` of the way from the top of the picture down to the hills. */
const skyAt = ({ visible }: DogScene, layout: Layout, drop: number): number =>
  lerp(visible.y, layout.fence - 130 * layout.zoom, drop);

export const sunOf = (scene: DogScene, layout: Layout): Point => ({ x: 750, y: skyAt(scene, layout, 0.62) });

export function paintSky(context: Context, scene: DogScene, layout: Layout): void {
  const { visible } = scene;
  const dark = scene.theme === "dark";
  const gradient = context.createLinearGradient(0, visible.y, 0, skyAt(scene, layout, 1.1));
  gradient.addColorStop(
    0,
    dark ? mix(palette.night, palette.navy, 0.35) : mix(palette.sky, palette.blue, 0.18),
  );
  gradient.addColorStop(
    1,
    dark ? mix(palette.navy, palette.pink, 0.55) : mix(palette.sky, palette.cream, 0.45),
  );
  context.fillStyle = gradient;
  context.fillRect(visible.x, visible.y, visible.width, layout.fence - visible.y);
  for (let star = 0; dark && star < 40; star++) {
    const [x, y] = [visible.x + scatter(star) * visible.width, skyAt(scene, layout, scatter(star + 50))];
    oval(context, palette.cream, x, y, layout.zoom * (0.8 + scatter(star + 99)));
  }
  placed(context, sunOf(scene, layout), () => {
    context.scale(layout.zoom, layout.zoom);
    oval(context, `${palette.cream}${dark ? "14" : "80"}`, 0, 0, 44);
    if (dark) shape(context, palette.cream, "M4 -30a30 30 0 1 0 24 42a25 25 0 0 1 -24 -42z");
    else oval(context, palette.yellow, 0, 0, 31);
  });
}

/** They are painted over the finished yard, so they drift only in the gap between the house and the tree. */
export function paintClouds(context: Context, scene: DogScene, layout: Layout): void {
  const colour = scene.theme === "dark" ? mix(palette.navy, palette.violet, 0.55) : palette.white;
  for (const { x, drop, size, period } of clouds) {
    placed(context, { x: x + 90 * size * wave(scene.time, period), y: skyAt(scene, layout, drop) }, () => {
      context.scale(size * layout.zoom, size * layout.zoom);
      shape(context, colour, cloud);
    });
  }
}
