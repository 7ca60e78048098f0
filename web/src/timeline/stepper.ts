import { batch, signal } from "@preact/signals";
import type { Look } from "../generated/Look";
import type { Step } from "../generated/Step";
import type { Questions } from "./questions";

const START: Look = {
  step: 0,
  jump: null,
  picked: null,
  opened: [],
  closed: [],
  unfolds: false,
  around: null,
};

/**
 * The place inside a tick's thinking. The worker holds the recording, and is asked for one step's view at
 * a time. Wishes wait their turn, so that each starts from the step that the one before led to.
 */
export class Stepper {
  /** Null outside a tick. */
  readonly view = signal<Step | null>(null);
  /** How many steps are recorded, while that goes on. */
  readonly recorded = signal<number | null>(null);
  /** What the view answers. */
  look = START;
  private tick = 0;
  private wishes: ((look: Look) => Partial<Look>)[] = [];
  private isAsking = false;

  constructor(
    private readonly questions: Questions,
    private readonly onMove: () => void,
  ) {}

  /** The first view, without showing it. Null if `close` came first. */
  async open(tick: number, start: Partial<Look>): Promise<Step | null> {
    this.close();
    [this.tick, this.look] = [tick, { ...START, unfolds: this.look.unfolds }];
    return this.ask({ ...this.look, ...start });
  }

  show(view: Step): void {
    const hasMoved = view.index !== this.view.peek()?.index;
    batch(() => {
      this.view.value = view;
      if (hasMoved) this.onMove();
    });
  }

  /** To another step, where nothing is picked. */
  move(where: (step: number) => Partial<Look>): void {
    this.adjust(({ step }) => ({ picked: null, around: null, closed: [], ...where(step) }));
  }

  adjust(wish: (look: Look) => Partial<Look>): void {
    if (!this.view.peek()) return;
    this.wishes.push(wish);
    void this.work();
  }

  close(): void {
    this.wishes = [];
    this.view.value = this.recorded.value = null;
  }

  private async work(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    while (this.wishes.length > 0) {
      // Only the worker knows where a jump leads. Other wishes are merged, so that none lags behind.
      let look = this.look;
      for (let wish; !look.jump && (wish = this.wishes.shift());) look = { ...look, ...wish(look) };
      const view = await this.ask(look);
      if (view) this.show(view);
    }
    this.isAsking = false;
  }

  private async ask(look: Look): Promise<Step | null> {
    const { wishes } = this;
    for (;;) {
      const answer = await this.questions.ask("step", this.tick, { ...look, step: Math.max(0, look.step) });
      if (wishes !== this.wishes) return null;
      this.recorded.value = typeof answer === "number" ? answer : null;
      if (typeof answer === "number") continue;
      if (answer) this.look = { ...look, step: answer.index, jump: null };
      return answer;
    }
  }
}
