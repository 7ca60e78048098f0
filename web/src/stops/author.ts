import { signal } from "@preact/signals";
import { type Notice, noticeOf } from "../app/notices";
import type { Scenario } from "../generated/Scenario";
import type { Stop } from "../generated/Stop";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import { capture } from "./capture";

/** Changes the manifest's stops. Changes wait their turn, so that each starts from the one before. */
export class Author {
  readonly refusal = signal<Notice | null>(null);
  /** What the last change did, for the status line. */
  readonly said = signal("");
  /** Until the next change, it can be brought back. */
  readonly removed = signal<{ index: number; stop: Stop } | null>(null);
  private last = Promise.resolve();

  constructor(private readonly player: Player) {}

  /** After the current stop, or else at the end. */
  add(): Promise<void> {
    const { tour } = this.player;
    return this.queue(async () => {
      const index = (tour.index.peek() ?? tour.count.peek() - 1) + 1;
      await this.insert(index, await capture(this.player));
      return `Stop ${index + 1} is added.`;
    });
  }

  change(index: number, parts: Partial<Stop>): void {
    this.rewrite(index, "", (old) => Promise.resolve({ ...old, ...parts }));
  }

  update(index: number): void {
    this.rewrite(index, `Stop ${index + 1} now shows this.`, (old) => capture(this.player, old));
  }

  move(by: 1 | -1): void {
    const { tour } = this.player;
    void this.queue(async () => {
      const from = tour.index.peek();
      if (from === null || !tour.stops.peek()[from + by]) return "";
      await this.amend((scenario) => engines.call("moveStop", scenario, from, from + by));
      tour.index.value = from + by;
      return `It is now stop ${from + by + 1}.`;
    });
  }

  remove(index: number): Promise<void> {
    const { tour } = this.player;
    return this.queue(async () => {
      const stop = tour.stops.peek()[index];
      if (!stop) return "";
      await this.amend((scenario) => engines.call("moveStop", scenario, index, undefined));
      tour.index.value = null;
      this.removed.value = { index, stop };
      return `Stop ${index + 1} is removed.`;
    });
  }

  restore({ index, stop }: { index: number; stop: Stop }): Promise<void> {
    return this.queue(async () => {
      await this.insert(index, stop);
      return `Stop ${index + 1} is back.`;
    });
  }

  private rewrite(index: number, said: string, make: (old: Stop) => Promise<Stop>): void {
    const { tour, layout } = this.player;
    void this.queue(async () => {
      const old = tour.stops.peek()[index];
      if (!old) return "";
      const stop = await make(old);
      await this.amend((scenario) => engines.call("putStop", scenario, index, stop, false));
      if (tour.index.peek() === index) layout.panes.value = stop.panes;
      return said;
    });
  }

  private async insert(index: number, stop: Stop): Promise<void> {
    await this.amend((scenario) => engines.call("putStop", scenario, index, stop, true));
    this.player.tour.index.value = index;
    this.player.layout.panes.value = stop.panes;
  }

  /** Asks again if the user has typed meanwhile. */
  private async amend(change: (scenario: Scenario) => Promise<Scenario>): Promise<void> {
    const { session, tour } = this.player;
    const [shown, { own }] = [session.scenario.peek(), session];
    const [changed, ownChanged] = await Promise.all([change(shown), own && change(own)]);
    const stops = await engines.call("listStops", changed);
    if (shown.files !== session.scenario.peek().files) return this.amend(change);
    session.restop(changed.files, ownChanged?.files, stops);
    if (tour.stops.peek() !== stops) await session.questions.settled();
  }

  private queue(job: () => Promise<string>): Promise<void> {
    this.last = this.last.then(async () => {
      this.refusal.value = this.removed.value = null;
      this.said.value = "";
      try {
        if (this.player.isStale.peek()) await this.player.session.questions.settled();
        // The stops on show would be those of an older text.
        if (this.player.isStale.peek())
          this.refusal.value = { message: "the sources have errors", hint: "mend them first" };
        else this.said.value = await job();
      } catch (error) {
        this.refusal.value = noticeOf(error);
      }
    });
    return this.last;
  }
}
