import { batch, computed, effect, signal } from "@preact/signals";
import { Layout } from "../app/layout";
import { DEFAULT_VIEW, isStageOnly, type View } from "../app/view";
import { Tour } from "../embed/tour";
import type { Act } from "../generated/Act";
import type { Lines } from "../generated/Lines";
import type { Link } from "../generated/Link";
import type { Look } from "../generated/Look";
import { Arrival } from "./arrival";
import { type Destination, Reel } from "./reel";
import { Session } from "./session";
import { Stepper } from "./stepper";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 32] as const;

/** Playing up to a stop takes no longer than this, if the engines can keep up. */
const JOURNEY_SECONDS = 3;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The transport: one timeline with two depths, ticks and the thoughts inside a tick. */
export class Player {
  readonly session: Session;
  readonly reel: Reel;
  readonly arrival: Arrival;
  readonly layout: Layout;
  readonly tour: Tour;
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  /** Where playing will pause. It outlasts a pause, but not a seek. */
  readonly destination = signal<Destination | null>(null);
  /** Counts them, so that work which takes a while can tell that the user has gone elsewhere. */
  seeks = 0;
  readonly stepper: Stepper;
  /** The step on show, inside a tick. */
  readonly inside: Stepper["view"];
  /** Counts the times that the user asked to look at something, so that the editor can follow. */
  readonly attention = signal(0);
  readonly pointedAt = signal<Lines | null>(null);
  private readonly stopEffects: (() => void)[];

  /** The source lines behind what is on show. */
  readonly lit = computed((): Lines | null => {
    const inside = this.inside.value;
    const decided = inside ? inside.thought.lit : this.session.view.value?.moment.inspection.lit;
    return this.pointedAt.value ?? decided ?? null;
  });

  /** Whether the run on show was made from other text than the editor's. */
  readonly isStale = computed((): boolean => {
    const view = this.session.view.value;
    if (!view) return false;
    const isRefused = view.outline.diagnostics.some(({ severity }) => severity === "error");
    return (
      isRefused ||
      view.files !== this.session.scenario.value.files ||
      this.session.hotEdits.waiting.value.length > 0
    );
  });

  constructor(link: Link, { plays, surveys, view }: { plays: boolean; surveys: boolean; view?: View }) {
    this.layout = new Layout(view ?? DEFAULT_VIEW);
    this.session = new Session(link, surveys);
    this.session.isEmbedded = this.layout.isEmbed;
    this.session.isReadOnly = this.layout.isEmbed && !this.layout.opened.editable;
    this.stepper = new Stepper(this.session.questions, () => {
      this.pointedAt.value = null;
      this.attention.value++;
    });
    this.inside = this.stepper.view;
    this.reel = new Reel(this);
    this.tour = new Tour(this, link.tick);
    this.isPlaying.value = plays && !prefersStillness();
    this.stopEffects = [
      effect(() => {
        if (this.session.trouble.value !== null) this.isPlaying.value = false;
      }),
      // Thoughts belong to one moment of one run.
      computed(() => this.session.view.value?.moment).subscribe(() => this.stepOut()),
      this.attention.subscribe((count) => {
        if (count > 0) this.layout.file.value = null;
      }),
      effect(() => {
        if (!this.layout.opened.loop || !this.isPlaying.value || this.destination.value) return;
        const moment = this.session.view.value?.moment;
        if (moment && moment.tick >= moment.length) this.restart(true);
      }),
      this.tour.close,
    ];
    this.arrival = new Arrival(this, link, !isStageOnly(view ?? DEFAULT_VIEW));
  }

  /** The view as it is now, for a link. `writeView` gives its fields. */
  get view(): View {
    const { opened, file, tab, isLarge, compared } = this.layout;
    return {
      ...opened,
      file: file.value,
      tab: tab.value,
      large: isLarge.value && this.inside.value !== null,
      autoplay: null,
      compared: compared.value,
      stop: this.tour.index.value,
    };
  }

  toggle(): void {
    this.stepOut();
    if (!this.isStale.peek()) this.session.trouble.value = null;
    const view = this.session.view.peek();
    const isOver = view?.outline.isOpenEnded === true && view.moment.tick >= view.moment.length;
    if (isOver && !this.isPlaying.peek()) this.restart(true);
    else this.isPlaying.value = !this.isPlaying.peek();
  }

  /** It plays only once tick 0 is on show, or the reel would go on from where it was. */
  restart(plays: boolean): void {
    this.seek(0);
    void this.session.questions.settled().then(() => (this.isPlaying.value ||= plays));
  }

  seek(tick: number): void {
    batch(() => {
      this.seeks++;
      this.isPlaying.value = false;
      this.destination.value = null;
      this.stepOut();
      this.session.seek(tick);
    });
  }

  /** Plays on to a tick, faster if it is far. It ends once that is on show, or at a seek. */
  async playTo(tick: number): Promise<void> {
    const view = this.session.view.peek();
    if (!view || tick <= view.moment.tick || prefersStillness()) {
      this.session.seek(tick);
      return this.session.questions.settled();
    }
    const seconds = (tick - view.moment.tick) / view.outline.ticksPerSecond;
    const destination = { tick, speed: Math.max(this.speed.peek(), seconds / JOURNEY_SECONDS) };
    batch(() => {
      this.destination.value = destination;
      this.isPlaying.value = true;
    });
    let stop: (() => void) | undefined;
    await new Promise<void>(
      (end) => (stop = this.destination.subscribe((now) => now !== destination && end())),
    );
    stop?.();
  }

  /** By ticks, or inside a tick by thoughts. Stepping off either end of those leaves the tick. */
  step(count: number): void {
    const inside = this.inside.peek();
    const isAtEnd = inside?.index === (count < 0 ? 0 : Math.max(0, (inside?.count ?? 0) - 1));
    if (inside && !isAtEnd) {
      this.stepper.move((step) => ({ step: step + count }));
      return;
    }
    this.seek(this.session.target.peek() + (inside && count < 0 ? 0 : count));
    this.attention.value++;
  }

  /** Into the thinking of a tick: by default this one, or if it has none, the last that had. */
  async stepInto(tick = this.session.target.peek(), start: Partial<Look> = {}): Promise<void> {
    this.seek(tick);
    await this.session.questions.settled();
    const moment = this.session.view.peek()?.moment;
    if (moment?.tick !== tick || this.isPlaying.peek()) return;
    const view = await this.stepper.open(tick, start);
    if (view?.count === 0 && moment.inspection.decidedAt < tick) {
      return this.stepInto(moment.inspection.decidedAt, start);
    }
    if (view) this.stepper.show(view);
  }

  showThought(index: number): void {
    this.stepper.move(() => ({ step: index }));
  }

  stepOut(): void {
    if (this.inside.peek()) this.layout.isLarge.value = false;
    this.stepper.close();
    this.pointedAt.value = null;
  }

  select(agent: number): void {
    this.session.select(agent);
    this.attention.value++;
  }

  /** Lights other lines than the deciding ones, until the moment changes. */
  pointAt(lines: Lines): void {
    batch(() => {
      this.isPlaying.value = false;
      this.pointedAt.value = lines;
      this.attention.value++;
    });
  }

  /** An act takes effect in the next tick, so a paused run steps once to show it. */
  act(act: Act): void {
    const tick = this.session.target.peek();
    this.session.act(act);
    if (!this.isPlaying.peek()) this.session.seek(tick + 1);
  }

  close(): void {
    for (const stop of this.stopEffects) stop();
    this.arrival.close();
    this.reel.close();
    this.session.close();
  }
}
