import { effect, signal } from "@preact/signals";
import type { Theme } from "../stage/painter";
import { Screen } from "../stage/screen";
import type { Player } from "../timeline/player";

/** Sharp enough for a handout, and small enough to paste. */
const WIDTH = 960;

/** Paints the stage at the moment on show, and gives it as a data address. Returns what calls it off. */
export function paintPoster(
  player: Player,
  shape: number,
  theme: Theme,
  onPainted: (poster: string) => void,
): () => void {
  const [width, height] = [WIDTH, Math.round(WIDTH / shape)];
  // A screen frames its picture by the size of a canvas in the page.
  const measure = document.body.appendChild(document.createElement("canvas"));
  measure.style.cssText = `position:fixed;top:0;visibility:hidden;width:${width}px;height:${height}px`;
  const screen = new Screen(signal(player.reel.picture.peek()), false);
  const detach = screen.attach(measure);
  const stop = effect(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const [shot, context] = [screen.shot.value, canvas.getContext("2d")];
    if (!shot || !context) return;
    const { visible } = shot.scene;
    context.scale(width / visible.width, height / visible.height);
    context.translate(-visible.x, -visible.y);
    shot.painter.paint(context, { ...shot.scene, theme });
    // A browser that cannot write WebP answers with a PNG, which is several times larger than a JPEG.
    const small = canvas.toDataURL("image/webp", 0.75);
    onPainted(small.startsWith("data:image/webp") ? small : canvas.toDataURL("image/jpeg", 0.8));
  });
  return () => {
    stop();
    detach();
    measure.remove();
  };
}
