import { signal } from "@preact/signals";
import type { Link } from "../generated/Link";
import type { Player } from "./player";

/** How long a link may keep the engines replaying before the user is asked. */
const UNASKED_MS = 10_000;

/** Takes a player to the moment of the link that it was opened with, and sees whether it is what was shared. */
export class Arrival {
  /** `far` is a moment that was not reached in time, and `different` one that has another digest now. */
  readonly news = signal<"far" | "different" | null>(null);
  /** Resolves at the link's moment. */
  readonly reached: Promise<void>;
  private deadline = performance.now() + UNASKED_MS;
  private isChecked = false;
  private readonly stopEffects: (() => void)[];

  /** `entersStep` says whether there is a pane to show the link's step in. */
  constructor(
    private readonly player: Player,
    readonly link: Link,
    private readonly entersStep: boolean,
  ) {
    const { session, stepper } = player;
    this.stopEffects = [
      session.reached.subscribe((tick) => tick !== null && this.isOverdue() && this.halt(tick)),
      stepper.recorded.subscribe((steps) => steps !== null && this.isOverdue() && this.halt(link.tick ?? 0)),
      session.view.subscribe(() => this.check()),
      // After an edit or an act, the run is the user's own.
      session.scenario.subscribe((scenario) => scenario !== link.scenario && (this.news.value = null)),
    ];
    this.reached = this.approach();
  }

  /** All the way, however long it takes. */
  goOn(): void {
    this.news.value = null;
    this.player.seek(this.link.tick ?? 0);
    void this.approach();
  }

  close(): void {
    for (const stop of this.stopEffects) stop();
  }

  private async approach(): Promise<void> {
    const [{ player }, { tick, step }] = [this, this.link];
    if (step !== undefined && this.entersStep && !player.isPlaying.peek()) {
      await player.stepInto(tick ?? 0, { step });
      // Entering a tick lets go of the open file.
      player.layout.file.value ??= player.layout.opened.file;
    } else await player.session.questions.settled();
    this.deadline = Infinity;
  }

  private isOverdue(): boolean {
    return performance.now() > this.deadline;
  }

  private halt(tick: number): void {
    this.deadline = Infinity;
    this.news.value = "far";
    this.player.seek(tick);
  }

  private check(): void {
    const [{ session }, { scenario, tick, digest }] = [this.player, this.link];
    const moment = session.view.peek()?.moment;
    if (this.isChecked || moment?.tick !== tick || session.scenario.peek() !== scenario) return;
    this.isChecked = true;
    this.news.value = moment.digest.startsWith(digest ?? "") ? null : "different";
  }
}
