import { batch, computed, effect, signal } from "@preact/signals";
import type { Act } from "../generated/Act";
import type { Lines } from "../generated/Lines";
import type { Link } from "../generated/Link";
import type { Thought } from "../generated/Thought";
import { Reel } from "./reel";
import { Session } from "./session";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 32] as const;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The thinking inside one tick, and the step of it on show. */
export interface Inside {
  thoughts: Thought[];
  index: number;
}

/** The transport: one timeline with two depths, ticks and the thoughts inside a tick. */
export class Player {
  readonly session: Session;
  readonly reel: Reel;
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  readonly inside = signal<Inside | null>(null);
  /** Counts the times that the user asked to look at something, so that the editor can follow. */
  readonly attention = signal(0);
  readonly pointedAt = signal<Lines | null>(null);
  private readonly stopEffects: (() => void)[];

  /** The source lines behind what is on show. */
  readonly lit = computed((): Lines | null => {
    const inside = this.inside.value;
    const decided = inside
      ? inside.thoughts[inside.index]?.lit
      : this.session.view.value?.moment.inspection.lit;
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

  constructor(link: Link, { plays, surveys }: { plays: boolean; surveys: boolean }) {
    this.session = new Session(link, surveys);
    this.reel = new Reel(this);
    this.isPlaying.value = plays && !prefersStillness();
    this.stopEffects = [
      effect(() => {
        if (this.session.trouble.value !== null) this.isPlaying.value = false;
      }),
      // Thoughts belong to one moment of one run.
      this.session.view.subscribe(() => this.stepOut()),
    ];
  }

  toggle(): void {
    this.stepOut();
    if (!this.isStale.peek()) this.session.trouble.value = null;
    this.isPlaying.value = !this.isPlaying.peek();
  }

  seek(tick: number): void {
    batch(() => {
      this.isPlaying.value = false;
      this.stepOut();
      this.session.seek(tick);
    });
  }

  /** By ticks, or inside a tick by thoughts. Stepping off either end of those leaves the tick. */
  step(count: number): void {
    const inside = this.inside.peek();
    if (inside?.thoughts[inside.index + Math.sign(count)]) this.showThought(inside.index + count);
    else this.seek(this.session.target.peek() + (inside && count < 0 ? 0 : count));
    this.attention.value++;
  }

  /** Into the thinking of a tick: by default this one, or if it has none, the last that had. */
  async stepInto(tick = this.session.target.peek()): Promise<void> {
    this.seek(tick);
    const thoughts = (await this.session.questions.ask("thoughts")) ?? [];
    const moment = this.session.view.peek()?.moment;
    if (moment?.tick !== tick || this.isPlaying.peek()) return;
    if (thoughts.length === 0 && moment.inspection.decidedAt < tick) {
      return this.stepInto(moment.inspection.decidedAt);
    }
    const idle: Thought = {
      depth: 0,
      sentence: "There is no thinking in this tick.",
      lit: null,
      ruling: null,
    };
    this.inside.value = { thoughts: thoughts.length > 0 ? thoughts : [idle], index: 0 };
    this.attention.value++;
  }

  showThought(index: number): void {
    const thoughts = this.inside.peek()?.thoughts;
    if (!thoughts) return;
    batch(() => {
      this.pointedAt.value = null;
      this.inside.value = { thoughts, index: Math.max(0, Math.min(index, thoughts.length - 1)) };
      this.attention.value++;
    });
  }

  stepOut(): void {
    this.inside.value = null;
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
    this.reel.close();
    this.session.close();
  }
}
