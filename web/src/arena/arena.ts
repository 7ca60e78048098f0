import { batch, computed, signal } from "@preact/signals";
import { newKey } from "../app/storage";
import type { ArenaEntry } from "../generated/ArenaEntry";
import type { ArenaGame } from "../generated/ArenaGame";
import type { ArenaOutlook } from "../generated/ArenaOutlook";
import type { ArenaPreset } from "../generated/ArenaPreset";
import { Checker } from "./checker";
import { designOf, type Form } from "./form";
import { Run } from "./run";
import { save, type Saved } from "./shelf";
import { clerk } from "./steward";
import { Viewing } from "./viewing";

export const TABS = { "set-up": "Set-up", findings: "Findings", charts: "Charts", games: "Games" } as const;
export type Tab = keyof typeof TABS;

export const CORES = Math.max(1, navigator.hardwareConcurrency || 2);

/** One tournament in the page: its set-up, and the games of the set-up that was last run. */
export class Arena {
  /** Null until there is something to save. */
  readonly key = signal<string | null>(null);
  readonly form;
  readonly design;
  readonly checker = new Checker();
  readonly run = signal<Run | null>(null);
  readonly tab = signal<Tab>("set-up");
  readonly workers = signal(CORES);
  /** The edited minds of the scenario that the user came from. */
  readonly offered = signal<ArenaEntry[]>([]);
  viewing = new Viewing();

  constructor(
    readonly presets: ArenaPreset[],
    public preset: string,
    form: Form,
  ) {
    this.form = signal(form);
    this.design = computed(() => designOf(this.form.value));
    this.checker.check(form, this.design.value);
  }

  get address(): string {
    const [key, tab] = [this.key.value, this.tab.value];
    return `#tournament=${this.preset}${key === null ? "" : `&saved=${key}&tab=${tab}`}`;
  }

  /** Whether the games are those of the set-up as it stands. */
  get isCurrent(): boolean {
    const run = this.run.value;
    return run !== null && run.fingerprint === this.checker.outlook.value?.fingerprint;
  }

  get isSound(): boolean {
    return (
      this.checker.outlook.value?.faults.length === 0 && this.checker.broken(this.form.value).length === 0
    );
  }

  restore({ key, ran }: Saved, games: ArenaGame[]): void {
    this.key.value = key;
    this.run.value = ran && new Run(key, ran.form, ran.fingerprint, ran.total, games);
  }

  change(change: Partial<Form>): void {
    this.form.value = { ...this.form.value, ...change };
    this.checker.check(this.form.value, this.design.value);
    this.save();
  }

  /** Plays the set-up once it has been checked, or what is left of it. */
  async start(): Promise<void> {
    while (this.checker.isBusy.value) await this.checker.settled;
    const outlook = this.checker.outlook.value;
    const run = outlook && this.isSound ? this.adopt(outlook) : null;
    if (run && !run.isWhole) void run.play(this.workers.value);
  }

  /** Takes another set-up, with any games that were played of it elsewhere. What was here stays saved. */
  async open(form: Form, games: ArenaGame[]): Promise<void> {
    const outlook = await clerk.ask(designOf(form), "outlook");
    const kin = this.presets.filter(({ design }) => design.world === form.base.world);
    this.run.value?.cancel();
    batch(() => {
      if (!kin.some(({ id }) => id === this.preset)) this.preset = kin[0]?.id ?? this.preset;
      const isSame = this.run.value?.fingerprint === outlook.fingerprint;
      if (!isSame) [this.key.value, this.run.value, this.tab.value] = [null, null, "set-up"];
      this.checker.outlook.value = outlook;
      this.change(form);
      if (games.length > 0) this.adopt(outlook).add(games);
    });
  }

  /** Gives the run of the set-up as it stands. An earlier one with games is left on the shelf, as it was run. */
  private adopt({ fingerprint, games }: ArenaOutlook): Run {
    const form = this.form.value;
    return batch(() => {
      let run = this.run.value;
      if (run?.fingerprint === fingerprint) [run.form, run.design] = [form, this.design.value];
      else {
        run?.cancel();
        if (run && run.played.value > 0) {
          this.save(run.form);
          this.key.value = null;
        }
        run = this.run.value = new Run((this.key.value ??= newKey()), form, fingerprint, games, []);
        this.viewing = new Viewing();
      }
      this.tab.value = "findings";
      this.save();
      return run;
    });
  }

  private save(form = this.form.value): void {
    const run = this.run.value;
    void save({
      key: (this.key.value ??= newKey()),
      preset: this.preset,
      title: (run?.design ?? this.design.value).title,
      saved: Date.now(),
      form,
      ran: run && { form: run.form, fingerprint: run.fingerprint, total: run.total },
    });
  }
}
