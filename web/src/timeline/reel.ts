import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { isSeen } from "../embed/host/sight";
import type { Moment } from "../generated/Moment";
import type { Outline } from "../generated/Outline";
import type { Session } from "./session";

/** The picture trails the clock by this much, so that the worker's next moment is there in time. */
const LAG_SECONDS = 0.035;
/** A single step is animated at no fewer ticks a second than this. */
const STEP_RATE = 4;

/** A point between two moments. */
export interface Picture {
  outline: Outline;
  previous: Moment;
  current: Moment;
  /** From 0, at `previous`, to 1. */
  blend: number;
}

export interface Destination {
  tick: number;
  speed: number;
}

interface Transport {
  session: Session;
  isPlaying: Signal<boolean>;
  speed: ReadonlySignal<number>;
  destination: Signal<Destination | null>;
}

/** Turns time into ticks to ask for, and the moments that arrive into smooth pictures. It rests when they do. */
export class Reel {
  readonly picture = signal<Picture | null>(null);
  /** The latest few, oldest first, of one run. */
  private recent: Moment[] = [];
  private outline: Outline | null = null;
  /** In ticks. The first runs ahead and asks for moments; the second is on show. */
  private clock = 0;
  private position = 0;
  private frame: number | null = null;
  private lastTime = 0;
  private readonly stopEffect: () => void;

  constructor(private readonly transport: Transport) {
    this.stopEffect = effect(() => {
      const [view, isPlaying] = [transport.session.view.value, transport.isPlaying.value];
      if (!view) return;
      this.take(view.outline, view.moment, isPlaying && isSeen.value);
      if (!isSeen.value || this.frame !== null) return;
      this.lastTime = performance.now();
      this.frame = requestAnimationFrame((time) => this.animate(time));
    });
  }

  close(): void {
    this.stopEffect();
    if (this.frame !== null) cancelAnimationFrame(this.frame);
  }

  private take(outline: Outline, moment: Moment, isPlaying: boolean): void {
    const latest = this.recent.at(-1);
    if (latest === moment) return;
    const ahead = latest && outline.scenery === this.outline?.scenery ? moment.tick - latest.tick : -1;
    this.outline = outline;
    if (ahead === 0 || ahead === 1 || (ahead > 1 && isPlaying)) {
      this.recent = [...this.recent.filter(({ tick }) => tick < moment.tick).slice(-3), moment];
    } else {
      this.recent = [moment];
      this.clock = this.position = moment.tick;
      // While it plays, the next tick is worked out as this one is painted.
      if (isPlaying)
        this.transport.session.seek(Math.max(moment.tick + 1, this.transport.session.target.peek()));
      else this.show(outline);
    }
  }

  private animate(time: number): void {
    const { session, isPlaying, speed } = this.transport;
    const view = session.view.peek();
    this.frame = null;
    if (!view || !isSeen.peek()) return;
    // After a hidden tab or a stall, carry on rather than catch up.
    const seconds = Math.min(0.1, Math.max(0, time - this.lastTime) / 1000);
    const goal = this.transport.destination.peek();
    const [rate, { tick }] = [view.outline.ticksPerSecond * (goal?.speed ?? speed.peek()), view.moment];
    this.lastTime = time;
    if (isPlaying.peek()) {
      // An agent at rest is waited for at the end of the timeline, which a disturbance moves on.
      const end = goal?.tick ?? (view.outline.isOpenEnded ? view.moment.length : Infinity);
      this.clock = Math.min(this.clock + seconds * rate, tick + Math.max(1, rate / 10), end);
      session.seek(Math.max(session.target.peek(), Math.ceil(this.clock)));
      this.position = Math.min(tick, Math.max(this.position, this.clock - rate * LAG_SECONDS));
      if (tick >= (goal?.tick ?? view.outline.lastTick)) {
        isPlaying.value = false;
        this.transport.destination.value = null;
      }
    } else {
      this.clock = this.position = Math.min(tick, this.position + seconds * Math.max(rate, STEP_RATE));
    }
    // A frame or two are dropped so that, on a slow machine, painting does not hold up diagnostics.
    if (!session.isChecking) this.show(view.outline);
    if (isPlaying.peek() || this.position < tick || session.isChecking) {
      this.frame ??= requestAnimationFrame((next) => this.animate(next));
    }
  }

  private show(outline: Outline): void {
    const index = this.recent.findIndex(({ tick }) => tick >= this.position);
    const [current, before] = [this.recent[index], this.recent[index - 1]];
    if (!current) return;
    // Ticks are skipped at high speeds, and there is nothing to ease between.
    const previous = before?.tick === current.tick - 1 ? before : current;
    const blend = previous === current ? 1 : this.position - previous.tick;
    this.picture.value = { outline, previous, current, blend };
  }
}
