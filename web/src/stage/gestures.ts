import type { Player } from "../timeline/player";
import type { Point } from "./painter";
import type { Screen } from "./screen";
import { between, distance } from "./shapes";

/** In CSS pixels. A press that wanders less than this is a tap. */
const SLOP = 6;

/** Turns presses, drags, pinches, the wheel and keys into selections, inputs and camera moves. */
export class Gestures {
  private readonly fingers = new Map<number, Point>();
  /** Where a press began, while it can still be a tap. */
  private pressedAt: Point | null = null;
  /** What lay under it, and can be dragged. */
  private pressed: number | null = null;

  constructor(
    private readonly screen: Screen,
    private readonly player: Player,
  ) {}

  down(event: PointerEvent, canvas: HTMLCanvasElement): void {
    if (event.button !== 0) return;
    const at = { x: event.offsetX, y: event.offsetY };
    canvas.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, at);
    this.pressedAt = this.fingers.size === 1 ? at : null;
    this.screen.pointer.value = at;
    const shot = this.screen.shot.peek();
    this.pressed =
      (this.pressedAt && shot?.scene.pointer && shot.painter.grab?.(shot.scene.pointer, shot.scene)) ?? null;
    this.screen.held.value = null;
  }

  move(event: PointerEvent): void {
    const [at, last] = [{ x: event.offsetX, y: event.offsetY }, this.fingers.get(event.pointerId)];
    this.screen.pointer.value = at;
    // On a stage that does not pan, a drag aims, and letting go is the tap.
    if (!last || !this.screen.shot.peek()?.painter.zoomable) return;
    if (this.pressedAt && distance(this.pressedAt, at) < SLOP) return;
    this.pressedAt = null;
    this.screen.held.value = this.pressed;
    if (this.pressed !== null) return;
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.fingers.set(event.pointerId, at);
    if (!other) {
      this.screen.move(1, last, at);
      return;
    }
    const factor = distance(at, other) / Math.max(1, distance(last, other));
    this.screen.move(factor, between(last, other, 0.5), between(at, other, 0.5));
  }

  up(event: PointerEvent): void {
    if (this.pressedAt && event.type === "pointerup") this.tap();
    else if (event.type === "pointerup") this.drop();
    [this.pressedAt, this.pressed, this.screen.held.value] = [null, null, null];
    this.fingers.delete(event.pointerId);
  }

  /** In a frame, a plain wheel is left to scroll the page around it. */
  wheel(event: WheelEvent): void {
    if (!this.screen.shot.peek()?.painter.zoomable || (parent !== window && !event.ctrlKey)) return;
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, event.deltaY / (event.ctrlKey ? 30 : 100)));
    this.screen.move(1.25 ** -notches, { x: event.offsetX, y: event.offsetY });
  }

  key(event: KeyboardEvent): void {
    const shot = this.screen.shot.peek();
    if (!shot || event.ctrlKey || event.metaKey || event.altKey) return;
    const input = shot.painter.key?.(event.key, shot.scene) ?? null;
    const pan = PANS[event.key.toLowerCase()];
    if (input !== null) this.player.act({ world: input });
    else if (pan && shot.painter.zoomable) this.screen.move(1, pan, { x: 0, y: 0 });
    else if (event.key.toLowerCase() === "e" && shot.painter.notes)
      this.explain(shot.painter.notes(shot.scene));
    else return;
    event.preventDefault();
  }

  /** Goes on to the next note, and after the last to none. */
  private explain(notes: string[]): void {
    const next = (this.screen.focus.peek() ?? -1) + 1;
    this.screen.focus.value = next < notes.length ? next : null;
  }

  private drop(): void {
    const shot = this.screen.shot.peek();
    if (!shot?.scene.pointer || shot.scene.held === null) return;
    const input = shot.painter.drop?.(shot.scene.pointer, shot.scene) ?? null;
    if (input !== null) this.player.act({ world: input });
  }

  private tap(): void {
    const shot = this.screen.shot.peek();
    const point = shot?.scene.pointer;
    if (!shot || !point) return;
    const agent = shot.painter.agentAt(point, shot.scene);
    if (agent !== null) {
      this.player.select(agent);
      return;
    }
    const input = shot.painter.tap?.(point, shot.scene) ?? null;
    if (input !== null) this.player.act({ world: input });
  }
}

const PANS: Partial<Record<string, Point>> = {
  w: { x: 0, y: -60 },
  a: { x: -60, y: 0 },
  s: { x: 0, y: 60 },
  d: { x: 60, y: 0 },
};
