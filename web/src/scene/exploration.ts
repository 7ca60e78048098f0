import { batch, computed, signal } from "@preact/signals";
import { noticeOf } from "../app/notices";
import type { PlotTree } from "../generated/PlotTree";
import type { Scenario } from "../generated/Scenario";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import { redirect } from "./directing";

/** The tree is drawn again this seldom while it grows. */
const APART_MS = 400;

/** Plays a scene for many seeds, a slice at a time between the run's own calls. */
export class Exploration {
  readonly tree = signal<PlotTree | null>(null);
  readonly progress = signal<{ done: number; of: number } | null>(null);
  readonly trouble = signal<string | null>(null);
  /** The seed that was last picked from the tree. */
  readonly watched = signal<number | null>(null);
  /** What the tree is true of. Picking another seed does not outdate it. */
  private readonly scenario = signal<Scenario | null>(null);
  readonly isOutdated = computed(() => this.scenario.value !== this.player.session.scenario.value);
  /** The worker that has the explorer. */
  private generation = -1;
  private isWanted = false;

  constructor(private readonly player: Player) {}

  /** It goes on from the seeds that are done, if it can. */
  async run(seeds: number): Promise<void> {
    if (this.progress.peek()) return;
    const done = this.tree.peek()?.runs ?? 0;
    const goesOn = !this.isOutdated.peek() && this.generation === engines.generation && done < seeds;
    [this.isWanted, this.trouble.value] = [true, null];
    this.progress.value = { done: goesOn ? done : 0, of: seeds };
    try {
      if (!goesOn) await this.begin();
      await this.play(seeds);
    } catch (error) {
      this.trouble.value = `The seeds could not be played: ${noticeOf(error).message}`;
    } finally {
      this.progress.value = null;
    }
  }

  stop(): void {
    this.isWanted = false;
  }

  watch(seed: number): Promise<void> {
    const before = this.player.session.scenario.peek();
    const onTaken = (changed: Scenario): void => {
      this.watched.value = seed;
      if (this.scenario.peek() === before) this.scenario.value = changed;
    };
    return redirect(this.player, (scenario) => engines.call("setSeed", scenario, seed), { onTaken });
  }

  private async begin(): Promise<void> {
    const scenario = this.player.session.scenario.peek();
    await engines.call("explore", scenario);
    this.generation = engines.generation;
    batch(() => ([this.scenario.value, this.tree.value, this.watched.value] = [scenario, null, null]));
  }

  private async play(seeds: number): Promise<void> {
    for (let drawnAt = performance.now(); ;) {
      const done = await engines.call("exploreOn", seeds);
      if (done === null) return;
      const isOver = done >= seeds || !this.isWanted || this.isOutdated.peek();
      if (isOver || performance.now() > drawnAt + APART_MS) {
        this.tree.value = await engines.call("plots");
        drawnAt = performance.now();
      }
      if (isOver) return;
      if (done !== this.progress.peek()?.done) this.progress.value = { done, of: seeds };
    }
  }
}

const explorations = new WeakMap<Player, Exploration>();

export function explorationOf(player: Player): Exploration {
  const exploration = explorations.get(player) ?? new Exploration(player);
  explorations.set(player, exploration);
  return exploration;
}
