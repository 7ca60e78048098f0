import { fontFamily, palette } from "../palette";
import { box, clamp, line, oval } from "../shapes";
import type { Light } from "./light";
import { inPixels, paperOf, write } from "./plates";
import { type CityScene, type Context, title } from "./town";

/** A dial, the weekday and the time, in the top left corner however the stage is moved. */
export function paintClock(context: Context, scene: CityScene, { hour }: Light): void {
  const { frame, visible, scale } = scene;
  const { paper, ink } = paperOf(scene);
  const digits = (value: number): string => `${Math.floor(value)}`.padStart(2, "0");
  const hand = (turns: number, length: number): string =>
    `M0 0L${Math.sin(turns * 2 * Math.PI) * length} ${-Math.cos(turns * 2 * Math.PI) * length}`;
  inPixels(context, scene, visible, () => {
    const size = clamp((visible.width * scale) / 620, 0.85, 1.25);
    context.scale(size, size);
    context.translate(26, 26);
    context.font = `700 16px ${fontFamily}`;
    const day = title(frame.weekday);
    const width = context.measureText(`${day} 00:00`).width + 52;
    box(context, "rgb(27 34 56 / 0.2)", -18, -16, width, 36, 18);
    box(context, paper, -18, -18, width, 36, 18);
    oval(context, palette.slate, 0, 0, 14);
    oval(context, palette.cream, 0, 0, 12);
    line(context, palette.ink, 2.4, hand(hour / 12, 6));
    line(context, palette.red, 1.5, hand(hour, 9.5));
    write(context, ink, `${day} ${digits(frame.minute / 60)}:${digits(frame.minute % 60)}`, 21, 0);
  });
}
