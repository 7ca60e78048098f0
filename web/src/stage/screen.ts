import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { theme } from "../app/theme";
import type { Frame } from "../generated/Frame";
import type { Scenery } from "../generated/Scenery";
import { prefersStillness } from "../timeline/player";
import type { Picture } from "../timeline/reel";
import { fitted, frame, move, type Size } from "./camera";
import type { Point, Scene } from "./painter";
import { type AnyPainter, painterOf } from "./painters";
import { fontFamily } from "./palette";

/** Painters cache pictures with text in them, so they wait for the font, or for its failure. */
const hasFont = signal(false);
void Promise.allSettled([document.fonts.load(`1em ${fontFamily}`)]).then(() => (hasFont.value = true));

const USUAL_FONT_SIZE = 15;

export interface Shot {
  painter: AnyPainter;
  scene: Scene<Scenery["data"], Frame>;
}

/** Keeps a canvas showing a picture, sharp at any size and density. */
export class Screen {
  readonly camera = signal(fitted);
  /** In CSS pixels from the canvas's corner. */
  readonly pointer = signal<Point | null>(null);
  readonly held = signal<number | null>(null);
  private readonly size = signal<Size>({ width: 0, height: 0 });

  /** Labels grow with the type around the canvas, as it does in Present. */
  private magnification = 1;
  private hasPainted = false;

  readonly shot = computed((): Shot | null => {
    const [picture, size, pointer] = [this.picture.value, this.size.value, this.pointer.value];
    if (!picture || size.width === 0 || size.height === 0 || !hasFont.value) return null;
    const { outline, previous, current } = picture;
    const [painter, scenery] = [painterOf(outline.scenery.world), outline.scenery.data];
    if (!painter) return null;
    const { visible, scale } = frame(
      painter.zoomable ? this.camera.value : fitted,
      painter.size(scenery, size.width / size.height),
      size,
    );
    const blend = prefersStillness() ? 1 : picture.blend;
    // While an agent moves, its bubble names the action that moves it, not the one after.
    const intents = current.intents.map((intent, agent) => {
      const label = blend < 1 ? previous.intents[agent]?.label : undefined;
      return intent && { ...intent, label: label ?? intent.label };
    });
    const scene = {
      scenery,
      previous: previous.frame,
      frame: current.frame,
      blend,
      time: current.tick - 1 + blend,
      intents,
      selected: current.agent,
      theme: theme.value,
      visible,
      scale: scale / this.magnification,
      pointer: pointer && { x: visible.x + pointer.x / scale, y: visible.y + pointer.y / scale },
      held: this.held.value,
      thumbnail: this.isThumbnail,
    };
    return { painter, scene };
  });

  constructor(
    private readonly picture: ReadonlySignal<Picture | null>,
    private readonly isThumbnail: boolean,
  ) {}

  /** Returns what detaches it again. */
  attach(canvas: HTMLCanvasElement): () => void {
    const observer = new ResizeObserver(() => {
      this.magnification = Math.max(1, parseFloat(getComputedStyle(canvas).fontSize) / USUAL_FONT_SIZE || 1);
      this.size.value = { width: canvas.clientWidth, height: canvas.clientHeight };
    });
    observer.observe(canvas);
    const stop = effect(() => this.paint(canvas));
    return () => {
      observer.disconnect();
      stop();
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
    const { visible } = shot.scene;
    const [across, down] = [width / visible.width, height / visible.height];
    context.save();
    context.setTransform(across, 0, 0, down, -visible.x * across, -visible.y * down);
    shot.painter.paint(context, shot.scene);
    context.restore();
  }
}
