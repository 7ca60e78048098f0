import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { theme } from "../app/theme";
import { prefersStillness } from "../timeline/player";
import type { Picture } from "../timeline/reel";
import { fitted, move, type Size } from "./camera";
import type { Point } from "./painter";
import { fontFamily } from "./palette";
import { paintShot, type Shot, shotOf } from "./shot";
import { watchForWipes, wipes } from "./wipes";

/** Painters cache pictures with text in them, so they wait for the font, or for its failure. */
const hasFont = signal(false);
void Promise.allSettled([document.fonts.load(`1em ${fontFamily}`)]).then(() => (hasFont.value = true));

const USUAL_FONT_SIZE = 15;

/** Keeps a canvas showing a picture, sharp at any size and density. */
export class Screen {
  /** In CSS pixels from the canvas's corner. */
  readonly pointer = signal<Point | null>(null);
  readonly held = signal<number | null>(null);
  readonly focus = signal<number | null>(null);
  private readonly size = signal<Size>({ width: 0, height: 0 });

  /** Labels grow with the type around the canvas, as it does in Present. */
  private magnification = 1;
  private hasPainted = false;

  readonly shot = computed((): Shot | null => {
    const [picture, size, pointer] = [this.picture.value, this.size.value, this.pointer.value];
    if (!picture || size.width === 0 || size.height === 0 || !hasFont.value) return null;
    return shotOf(prefersStillness() ? { ...picture, blend: 1 } : picture, {
      size,
      pointer,
      theme: theme.value,
      camera: this.camera.value,
      held: this.held.value,
      focus: this.focus.value,
      magnification: this.magnification,
      thumbnail: this.isThumbnail,
    });
  });

  constructor(
    private readonly picture: ReadonlySignal<Picture | null>,
    private readonly isThumbnail: boolean,
    readonly camera = signal(fitted),
  ) {}

  /** Returns what detaches it again. */
  attach(canvas: HTMLCanvasElement): () => void {
    const observer = new ResizeObserver(() => {
      this.magnification = Math.max(1, parseFloat(getComputedStyle(canvas).fontSize) / USUAL_FONT_SIZE || 1);
      this.size.value = { width: canvas.clientWidth, height: canvas.clientHeight };
    });
    observer.observe(canvas);
    watchForWipes(canvas);
    const paint = (): void => this.paint(canvas);
    const stops = [effect(paint), wipes.subscribe(paint)];
    return () => {
      observer.disconnect();
      for (const stop of stops) stop();
    };
  }

  /** See `move` in camera.ts. Without points it zooms about the middle. */
  move(factor: number, from?: Point, to = from): void {
    const [shot, size] = [this.shot.peek(), this.size.peek()];
    if (!shot?.painter.zoomable) return;
    const [stage, middle] = [
      shot.painter.size(shot.scene.scenery, size.width / size.height),
      { x: size.width / 2, y: size.height / 2 },
    ];
    this.camera.value = move(this.camera.peek(), stage, size, from ?? middle, to ?? middle, factor);
  }

  private paint(canvas: HTMLCanvasElement): void {
    const [shot, size, context] = [this.shot.value, this.size.value, canvas.getContext("2d")];
    if (!shot || !context) return;
    // The first moment fills in the page around the canvas. Its costly backdrop waits for the new size.
    if (!this.hasPainted && canvas.clientHeight !== size.height) return;
    this.hasPainted = true;
    const [width, height] = [
      Math.round(size.width * devicePixelRatio),
      Math.round(size.height * devicePixelRatio),
    ];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    paintShot(context, shot, { width, height });
  }
}
