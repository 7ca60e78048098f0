import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isStageOnly } from "../app/view";
import type { Stop } from "../generated/Stop";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";

const NONE: Stop[] = [];

/** Goes through a scenario's stops. */
export class Tour {
  readonly stops = computed((): Stop[] => this.player.session.view.value?.outline.stops ?? NONE);
  /** 0 until the scenario is open. */
  readonly count = computed(() => this.stops.value.length);
  /** The stop that was last gone to, from 0. Null before the first. */
  readonly index = signal<number | null>(null);
  readonly stop = computed((): Stop | undefined => this.stops.value[this.index.value ?? -1]);
  /** Resolves when that stop is on show, or the user has gone elsewhere. */
  arrival = Promise.resolve();
  readonly isUnderWay = signal(false);
  readonly close: () => void;

  /** `openedAt` is the tick that the address names. */
  constructor(
    private readonly player: Player,
    openedAt: number | null,
  ) {
    let hasBegun = false;
    this.close = effect(() => {
      // An edit of the manifest may take the stop away.
      if (!this.stop.value) this.index.value = null;
      if (hasBegun || !player.session.view.value) return;
      hasBegun = true;
      untracked(() => this.begin(openedAt));
    });
  }

  /** False if there is no such stop. The run plays up to a later one, and jumps to any other. */
  go(index: number, plays = index > (this.index.peek() ?? Infinity)): boolean {
    const stop = this.stops.peek()[index];
    if (!stop) return false;
    this.isUnderWay.value = true;
    const arrival = this.travel(stop, index, plays).finally(() => {
      if (this.arrival === arrival) this.isUnderWay.value = false;
    });
    this.arrival = arrival;
    return true;
  }

  /** False at the last stop. */
  next(): boolean {
    return this.go((this.index.peek() ?? -1) + 1, true);
  }

  /** False at the first stop. */
  previous(): boolean {
    return this.go((this.index.peek() ?? 0) - 1);
  }

  /** Back to the scenario's own problem, minds, search and switches. */
  leave(): void {
    const { session, layout } = this.player;
    this.player.seek(session.target.peek());
    this.index.value = null;
    layout.panes.value = [];
    layout.compared.value = [];
    session.visit(session.kept);
  }

  private begin(openedAt: number | null): void {
    const { opened, isEmbed } = this.player.layout;
    const waits = isEmbed && openedAt === null && opened.autoplay !== true;
    const index = opened.stop ?? (waits ? 0 : -1);
    const stop = this.stops.peek()[index];
    if (!stop) return;
    if (openedAt === null) this.go(index, opened.autoplay === true);
    // The address has its own moment, and the scenario as it was played then.
    else this.arrival = this.accompany(stop, index, openedAt);
  }

  private async accompany(stop: Stop, index: number, tick: number): Promise<void> {
    const { layout, session } = this.player;
    batch(() => {
      this.index.value = index;
      layout.panes.value = stop.panes;
    });
    await this.player.arrival.reached;
    if (tick !== stop.tick || session.target.peek() !== tick || this.index.peek() !== index) return;
    this.point(stop);
    layout.file.value = layout.opened.file ?? stop.file;
  }

  private async travel(stop: Stop, index: number, plays: boolean): Promise<void> {
    const { player } = this;
    const { session, layout } = player;
    batch(() => {
      player.seek(session.target.peek());
      this.index.value = index;
      layout.panes.value = stop.panes;
      layout.tab.value = stop.tab;
      layout.compared.value = stop.compare;
    });
    // Any other seek, a later stop's included, ends this journey.
    let { seeks } = player;
    const isOvertaken = (): boolean => player.seeks !== seeks;

    const isAnotherRun = await this.stage(stop, index);
    if (isOvertaken()) return;
    const agent = session.view.peek()?.outline.agents.indexOf(stop.agent ?? "") ?? -1;
    player.select(agent < 0 ? session.link.agent : agent);
    layout.file.value = stop.file;
    session.seek(plays ? Math.min(isAnotherRun ? 0 : session.target.peek(), stop.tick) : stop.tick);
    await session.questions.settled();
    if (isOvertaken()) return;
    await player.playTo(stop.tick);
    if (isOvertaken()) return;

    // A kit has no debugger.
    if (stop.step !== null && !isStageOnly(layout.opened) && stop.compare.length === 0) {
      layout.isLarge.value = stop.large;
      const entering = player.stepInto(stop.tick, { step: stop.step - 1, picked: stop.node });
      ({ seeks } = player);
      await entering;
      if (isOvertaken()) return;
    }
    this.point(stop);
  }

  /** Whether that made it another run. */
  private async stage({ problem, minds, search, switches }: Stop, index: number): Promise<boolean> {
    const { session } = this.player;
    const { kept } = session;
    if ((problem ?? minds[0] ?? search ?? switches) === null) return session.visit(kept);
    // It fails only for sources with errors, which are on show already.
    const staged = await engines.call("stageStop", kept, index).catch(() => null);
    const isWanted = this.index.peek() === index && kept.files === session.kept.files;
    return staged !== null && isWanted && session.visit(staged);
  }

  private point({ file, lines, plan, rule }: Stop): void {
    const { player } = this;
    batch(() => {
      player.layout.plan.value = plan;
      player.layout.rule.value = rule;
      if (file !== null && lines) player.pointAt({ file, first: lines[0], last: lines[1] });
    });
    // Pointing has let go of the file.
    if (file !== null) player.layout.file.value = file;
  }
}
