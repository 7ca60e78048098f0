import { computed, signal } from "@preact/signals";
import type { Player } from "../timeline/player";

/** Goes through a scenario's stops. */
export class Tour {
  private readonly stops = signal<{ tick: number }[]>([]);
  /** 0 until the scenario is open. */
  readonly count = computed(() => this.stops.value.length);
  /** The stop that was last gone to, from 0. Null before the first. */
  readonly index = signal<number | null>(null);

  constructor(private readonly player: Player) {}

  /** False if there is no such stop. */
  go(index: number): boolean {
    const stop = this.stops.peek()[index];
    if (!stop) return false;
    this.index.value = index;
    this.player.seek(stop.tick);
    return true;
  }

  /** False at the last stop. */
  next(): boolean {
    return this.go((this.index.peek() ?? -1) + 1);
  }

  /** False at the first stop. */
  previous(): boolean {
    return this.go((this.index.peek() ?? 0) - 1);
  }
}
