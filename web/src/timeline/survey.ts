import { signal } from "@preact/signals";
import type { Timeline } from "../generated/Timeline";

/** It waits this long after a scenario is opened, so as not to slow down starting or typing. */
const DELAY_MS = 500;
/** The timeline is redrawn no more often than this while it grows. */
const REDRAW_MS = 200;
/** A link may ask for any length, so playing ahead ends after this long. The timeline then grows as it is played. */
const MOST_MS = 30_000;

/** What is surveyed. */
export interface Surveyor {
  /** Plays ahead for a slice, and says whether the whole timeline is known. */
  lookAhead(): Promise<boolean>;
  timeline(): Promise<Timeline | null>;
}

/** Fills in the timeline, by playing ahead while the worker has nothing else to do. */
export class Survey {
  readonly timeline = signal<Timeline | null>(null);
  /** Off for a run that was reopened after a stop, in case playing ahead is what got it stuck. */
  looksAhead = true;
  private isUpToDate = false;
  private delay: number | null = null;
  private drawnAt = 0;
  private spent = 0;

  /** `wake` is called when there is work to do again. */
  constructor(private readonly wake: () => void) {}

  get isDue(): boolean {
    return !this.isUpToDate && this.delay === null;
  }

  outdate(): void {
    this.isUpToDate = false;
  }

  /** For a scenario that has just been opened. */
  restart(): void {
    this.outdate();
    this.spent = 0;
    clearTimeout(this.delay ?? undefined);
    this.delay = window.setTimeout(() => {
      this.delay = null;
      this.wake();
    }, DELAY_MS);
  }

  /** One slice. */
  async advance(surveyor: Surveyor): Promise<void> {
    this.isUpToDate = true;
    const began = performance.now();
    if (this.looksAhead && this.spent < MOST_MS && !(await surveyor.lookAhead())) {
      this.spent += performance.now() - began;
      this.outdate();
      if (performance.now() < this.drawnAt + REDRAW_MS) return;
    }
    this.drawnAt = performance.now();
    this.timeline.value = await surveyor.timeline();
  }
}
