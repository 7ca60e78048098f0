import type { Box, Point } from "./painter";
import { fontFamily, palette } from "./palette";
import { box, clamp, placed, shape } from "./shapes";

interface Viewport {
  visible: Box;
  scale: number;
}

export interface LabelStyle {
  fill?: string;
  ink?: string;
  /** In CSS pixels, whatever the zoom. */
  size?: number;
}

/** A speech bubble whose tip touches `at`. It slides sideways to stay on the canvas. */
export function bubble(
  context: CanvasRenderingContext2D,
  { visible, scale }: Viewport,
  at: Point,
  text: string,
  { fill = palette.white, ink = palette.ink, size = 15 }: LabelStyle = {},
): void {
  placed(context, at, () => {
    context.scale(1 / scale, 1 / scale);
    context.font = `600 ${size}px ${fontFamily}`;
    const [width, height] = [context.measureText(text).width + size * 1.3, size * 1.8];
    const [left, right] = [(visible.x - at.x) * scale, (visible.x + visible.width - at.x) * scale];
    const x = clamp(-width / 2, left + 4, right - width - 4);
    const y = Math.max(-height - 6, (visible.y - at.y) * scale + 4);
    box(context, "rgb(27 34 56 / 0.2)", x, y + 2, width, height, height / 2);
    box(context, fill, x, y, width, height, height / 2);
    shape(context, fill, `M-6 ${y + height - 1}l6 7l6 -7z`);
    context.fillStyle = ink;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillText(text, x + width / 2, y + height / 2 + 1);
  });
}
