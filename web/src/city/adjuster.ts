import { signal } from "@preact/signals";
import type { CityInput } from "../generated/CityInput";
import type { Player } from "../timeline/player";

/** Where a slider was put, until the run shows it. */
interface Wish {
  slider: string;
  value: number;
  input: CityInput;
}

/**
 * Turns the moves of a slider into one input. The first pauses the run, acts, and shows the next tick.
 * Later ones act in that first tick again, which replaces the input, so the clock stands still.
 */
export class Adjuster {
  readonly wish = signal<Wish | null>(null);
  private last: { slider: string; tick: number } | null = null;
  private resumes = false;

  constructor(private readonly player: Player) {}

  move(wish: Wish): void {
    const isSending = this.wish.peek() !== null;
    this.wish.value = wish;
    if (!isSending) void this.send();
  }

  /** A run that was playing waits for as long as the pointer is down. */
  grab(): void {
    if (!this.player.isPlaying.peek()) return;
    this.player.isPlaying.value = false;
    const released = new AbortController();
    const release = (): void => {
      released.abort();
      this.resumes = true;
      if (this.wish.peek() === null) this.resume();
    };
    for (const event of ["pointerup", "pointercancel"]) addEventListener(event, release, released);
  }

  /** One at a time, so that each is seen, and moves made meanwhile come down to the latest. */
  private async send(): Promise<void> {
    const { session } = this.player;
    for (let wish = this.wish.peek(); wish; wish = this.wish.peek()) {
      const target = session.target.peek();
      const tick = this.last?.slider === wish.slider && this.last.tick === target - 1 ? target - 1 : target;
      this.last = { slider: wish.slider, tick };
      session.act({ world: wish.input }, tick);
      this.player.seek(tick + 1);
      await session.questions.settled();
      if (this.wish.peek() === wish) this.wish.value = null;
    }
    this.resume();
  }

  private resume(): void {
    if (this.resumes) this.player.isPlaying.value = true;
    this.resumes = false;
  }
}
