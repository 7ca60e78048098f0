import { batch, signal } from "@preact/signals";
import type { Act } from "../generated/Act";
import type { Diagnostic } from "../generated/Diagnostic";
import type { Input } from "../generated/Input";
import type { Link } from "../generated/Link";
import type { Moment } from "../generated/Moment";
import type { Outline } from "../generated/Outline";
import type { Scenario } from "../generated/Scenario";
import type { Source } from "../generated/Source";
import type { Stop } from "../generated/Stop";
import { engines, Refusal, Stopped } from "../workers/engines";
import { editOf, type HotEdit, HotEdits } from "./hot-edits";
import { Questions } from "./questions";
import { Survey } from "./survey";

/** In characters. Opening a longer scenario at each keystroke would hold up the next one's diagnostics. */
const LONG = 30_000;
/** A long one is opened once typing has paused for this long. */
const PAUSE_MS = 300;

/** A scenario that is open in the worker. */
interface Opened {
  id: number;
  generation: number;
  scenario: Scenario;
  outline: Outline;
}

/** What is on show. Its parts always belong together. */
export interface View {
  files: Source[];
  outline: Outline;
  moment: Moment;
}

/**
 * Keeps a playback in the worker in step with what the user asks for. Requests only note a wish;
 * one loop then does the most urgent thing, a slice at a time, so a newer wish overtakes an older.
 */
export class Session {
  /** As the user has it, broken or not. */
  readonly scenario;
  readonly diagnostics = signal<Diagnostic[]>([]);
  readonly view = signal<View | null>(null);
  readonly survey = new Survey(() => void this.work());
  readonly questions = new Questions(() => void this.work());
  /** Whether an edit of an SF-HRP file takes over in the running world, rather than from the start. */
  readonly isHot;
  readonly hotEdits = new HotEdits(() => void this.work());
  isEdited = false;
  isEmbedded = false;
  /** In an embed that is not editable. Its switches still work. */
  isReadOnly = false;
  /** The user's scenario, while a stop has another one played in its place. An edit makes that one theirs. */
  own: Scenario | null = null;
  /** A new value for each time that files came, went or were renamed. It names the one to show. */
  readonly arrangement = signal<{ featured?: string }>({});
  /** The tick that was asked for. The view follows. */
  readonly target;
  /** How far the worker has got, while it is not there yet. */
  readonly reached = signal<number | null>(null);
  /** While a wish is being worked on: when that began, or last gave a moment. */
  readonly waitingSince = signal<number | null>(null);
  /** Why the worker was last stopped. */
  readonly trouble = signal<string | null>(null);
  /** While there are breakpoints: gives the tick to go to, on the way from the one on show to the target. */
  gate: ((playback: number, agent: number, target: number) => Promise<number>) | null = null;

  private agent: number;
  /** Those that the worker has logged. */
  private inputs: Input[];
  private shown: Opened | null = null;
  /** An edit being replayed up to the target. It is shown once it gets there. */
  private next: Opened | null = null;
  private unopened: Scenario | null;
  /** The one on show, after its worker was stopped. It is opened again unless an edit takes its place. */
  private lost: Scenario | null = null;
  private readonly acts: Input[] = [];
  /** The files of the long edit whose diagnostics are on show. */
  private diagnosed: Source[] | null = null;
  private endPause: (() => void) | undefined;
  private isAtTarget = false;
  private isOpening = false;
  private isWorking = false;
  private isClosed = false;

  /** `surveys` says whether the timeline is wanted. */
  constructor(
    link: Link,
    private readonly surveys: boolean,
  ) {
    this.scenario = signal(link.scenario);
    this.target = signal(link.tick ?? 0);
    this.isHot = signal(link.scenario.inputs.some(editOf));
    this.inputs = link.scenario.inputs;
    this.agent = link.agent;
    this.unopened = link.scenario;
    void this.work();
  }

  get link(): Link {
    return { scenario: this.scenario.value, tick: this.target.value, agent: this.agent };
  }

  /** What there is to save. */
  get kept(): Scenario {
    const scenario = this.scenario.value;
    return this.own ?? scenario;
  }

  /** Whether an edit still waits for its diagnostics. */
  get isChecking(): boolean {
    return this.unopened !== null || this.isOpening;
  }

  /** `isHot` is ignored for a file that is not running as it was last written. */
  edit(name: string, text: string, isHot = this.isHot.peek()): void {
    const [scenario, view] = [this.scenario.peek(), this.view.peek()];
    const runs = view?.files.some((file) => file.name === name && scenario.files.includes(file)) ?? false;
    const takesOver = isHot && runs && view?.outline.behaviours.includes(name) === true;
    [this.isEdited, this.own] = [true, null];
    batch(() => {
      this.hotEdits.put(name, takesOver ? text : null, this.target.peek());
      if (!takesOver) {
        const files = scenario.files.map((file) => (file.name === name ? { name, text } : file));
        this.scenario.value = this.unopened = { ...scenario, files };
      }
      this.setInputs(this.inputs.filter((input) => takesOver || editOf(input)?.name !== name));
      this.trouble.value = null;
    });
    void engines.overtake();
    void this.work();
  }

  /** Takes the same scenario with other files. It must have been made from the current one. */
  rearrange(changed: Scenario, featured?: string): void {
    [this.isEdited, this.own] = [true, null];
    this.replace(changed, featured);
  }

  /** Plays what a stop has made of `kept`, which is no edit. False if that is being played already. */
  visit(staged: Scenario): boolean {
    const { kept } = this;
    const isLike = ({ files }: Scenario): boolean =>
      files.every(({ text }, index) => text === staged.files[index]?.text);
    if (isLike(this.scenario.peek())) return false;
    this.own = isLike(kept) ? null : kept;
    this.replace(this.own ? staged : kept);
    return true;
  }

  /** Takes files that differ only in their stops, so the run on show goes on. `own` is likewise changed. */
  restop(changed: Source[], own: Source[] | undefined, stops: Stop[]): void {
    const [scenario, view, { shown }] = [this.scenario.peek(), this.view.peek(), this];
    const files = [...changed.slice(0, 1), ...scenario.files.slice(1)];
    this.isEdited = true;
    this.own &&= { ...this.own, files: own ?? files };
    // Warnings about the manifest would be left at the wrong places.
    const isClean = this.diagnostics.peek().every(({ location }) => location?.file !== files[0]?.name);
    if (!shown || !isClean || view?.files !== scenario.files) {
      this.replace({ ...scenario, files });
      return;
    }
    shown.scenario = { ...shown.scenario, files };
    shown.outline = { ...shown.outline, stops };
    batch(() => {
      this.scenario.value = { ...scenario, files };
      this.view.value = { ...view, files, outline: shown.outline };
      this.arrangement.value = {};
    });
  }

  private replace(changed: Scenario, featured?: string): void {
    // A file that is the same object is known to run as it was written.
    const same = (file: Source): Source =>
      this.scenario.peek().files.find(({ name, text }) => name === file.name && text === file.text) ?? file;
    this.acts.length = 0;
    batch(() => {
      this.hotEdits.waiting.value = [];
      this.inputs = changed.inputs;
      this.scenario.value = this.unopened = { ...changed, files: changed.files.map(same) };
      this.arrangement.value = { featured };
      this.trouble.value = null;
    });
    void engines.overtake();
    void this.work();
  }

  seek(tick: number): void {
    const target = Math.max(0, Math.min(tick, this.shown?.outline.lastTick ?? tick));
    if (target === this.target.peek()) return;
    this.target.value = target;
    this.refresh();
  }

  select(agent: number): void {
    this.agent = agent;
    this.survey.outdate();
    this.refresh();
  }

  /** Starts a new future from a tick. */
  act(act: Act, tick = this.target.peek()): void {
    this.acts.push({ tick, act });
    void this.work();
  }

  /** Gives up a long replay, and stays as far as it got. Work that never reports is stopped by force. */
  cancel(): void {
    const reached = this.reached.peek();
    // If the tick in hand never ends, cancelling again uses force.
    this.reached.value = null;
    if (reached !== null) {
      this.seek(reached);
      return;
    }
    // A long edit is checked before it is opened, and must not be opened after all.
    if (this.unopened?.files === this.diagnosed) [this.unopened, this.trouble.value] = [null, "Cancelled."];
    engines.stop("Cancelled.");
  }

  close(): void {
    this.isClosed = true;
    void this.work();
  }

  private refresh(): void {
    this.isAtTarget = false;
    void this.work();
  }

  private setInputs(inputs: Input[]): void {
    this.inputs = inputs;
    this.unopened &&= { ...this.unopened, inputs };
    this.scenario.value = {
      ...this.scenario.peek(),
      inputs: this.hotEdits.after(inputs),
    };
  }

  private async work(): Promise<void> {
    if (this.unopened?.files !== this.diagnosed) this.endPause?.();
    this.waitingSince.value = this.waitingSince.peek() ?? performance.now();
    if (this.isWorking) return;
    this.isWorking = true;
    for (;;) {
      const urgent = this.urgentJob();
      const job = urgent ?? this.idleJob();
      this.waitingSince.value = urgent && (this.waitingSince.peek() ?? performance.now());
      if (!job) break;
      await job().catch((error: unknown) => this.recover(error));
    }
    this.isWorking = false;
  }

  private urgentJob(): (() => Promise<void>) | null {
    this.forgetStopped();
    const [{ unopened, lost, isClosed }, latest] = [this, this.next ?? this.shown];
    if (isClosed) return latest && (() => this.release(latest));
    if (unopened && this.isLongEdit(unopened)) return () => this.diagnose(unopened);
    if (unopened) return () => this.open(unopened);
    if (lost && !latest) return () => this.open(lost);
    const [input] = this.acts;
    if (latest && input) return () => this.disturb(latest, input);
    const edit = latest && this.hotEdits.take(this.target.peek());
    if (edit) return () => this.takeOver(latest, edit);
    if (latest && !this.isAtTarget) return () => this.approach(latest);
    return this.questions.next(latest?.id ?? null, this.agent);
  }

  private idleJob(): (() => Promise<void>) | null {
    const { shown, survey } = this;
    return shown && this.surveys && survey.isDue ? () => survey.advance(shown.id, this.agent) : null;
  }

  private isLongEdit({ files }: Scenario): boolean {
    const length = files.reduce((sum, { text }) => sum + text.length, 0);
    return this.isEdited && files !== this.diagnosed && length > LONG;
  }

  private async diagnose(scenario: Scenario): Promise<void> {
    this.diagnosed = scenario.files;
    const diagnostics = await engines.call("diagnose", scenario);
    if (this.unopened?.files !== scenario.files) return;
    this.diagnostics.value = diagnostics;
    if (diagnostics.some(({ severity }) => severity === "error")) this.unopened = null;
    else
      await new Promise<void>((resolve) => {
        this.endPause = resolve;
        setTimeout(resolve, PAUSE_MS);
      });
  }

  private async open(scenario: Scenario): Promise<void> {
    [this.unopened, this.isOpening] = [null, true];
    if (scenario === this.lost) this.lost = null;
    const isEdit = scenario.files !== this.view.peek()?.files;
    const isCurrent = scenario.files === this.scenario.peek().files;
    try {
      const { id, outline } = await engines.call("open", scenario);
      const overtaken = this.next;
      this.next = { id, generation: engines.generation, scenario, outline };
      this.isAtTarget = false;
      this.survey.looksAhead = isEdit;
      if (isEdit) this.hotEdits.retry();
      if (isCurrent) this.diagnostics.value = outline.diagnostics;
      if (overtaken) await this.release(overtaken);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.diagnostics.value = error.diagnostics;
    } finally {
      this.isOpening = false;
    }
  }

  private async approach(opened: Opened): Promise<void> {
    this.isAtTarget = true;
    let tick = this.target.peek();
    if (this.gate && opened === this.shown) tick = await this.gate(opened.id, this.agent, tick);
    const moment = await engines.call("seek", opened.id, tick, this.agent);
    if (typeof moment === "number") {
      this.isAtTarget = false;
      this.reached.value = moment;
      return;
    }
    if (moment.edition !== opened.outline.edition) await this.refreshOutline(opened);
    const old = this.shown;
    [this.shown, this.next, this.lost] = [opened, null, null];
    if (moment.tick > (this.survey.timeline.peek()?.known ?? 0)) this.survey.outdate();
    batch(() => {
      this.reached.value = null;
      this.waitingSince.value = this.isAtTarget ? null : performance.now();
      this.view.value = { files: opened.scenario.files, outline: opened.outline, moment };
    });
    if (old === opened) return;
    this.survey.restart();
    if (old) await this.release(old);
  }

  private async disturb(opened: Opened, input: Input): Promise<void> {
    const inputs = await engines.call("act", opened.id, input);
    if (!inputs) return;
    this.acts.shift();
    this.log(opened, inputs);
  }

  private async takeOver(opened: Opened, edit: HotEdit): Promise<void> {
    const inputs = await engines.call("act", opened.id, edit);
    if (!inputs) {
      this.hotEdits.retry();
      return;
    }
    await this.refreshOutline(opened);
    batch(() => {
      this.hotEdits.logged(edit);
      this.log(opened, inputs);
      if (opened.scenario.files === this.scenario.peek().files)
        this.diagnostics.value = opened.outline.diagnostics;
    });
  }

  /** The same scenery tells the stage that this is the same run. The worker may have older stops. */
  private async refreshOutline(opened: Opened): Promise<void> {
    const outline = await engines.call("outline", opened.id);
    opened.outline = { ...outline, scenery: opened.outline.scenery, stops: opened.outline.stops };
  }

  private log(opened: Opened, inputs: Input[]): void {
    // A file that has since been edited from the start has no hot edits.
    const kept = opened.scenario.files.filter((file) => this.scenario.peek().files.includes(file));
    const stands = (edit: Source | null): boolean => !edit || kept.some(({ name }) => name === edit.name);
    opened.scenario = { ...opened.scenario, inputs };
    this.setInputs(inputs.filter((input) => stands(editOf(input))));
    this.isAtTarget = false;
    this.survey.outdate();
  }

  private async release(opened: Opened): Promise<void> {
    if (this.next === opened) this.next = null;
    if (this.shown === opened) this.shown = null;
    if (opened.generation === engines.generation) await engines.call("close", opened.id);
  }

  /** Goes back to the last moment on show, which is known to be within reach. */
  private recover(error: unknown): void {
    if (!(error instanceof Stopped)) engines.stop(String(error));
    this.acts.length = 0;
    batch(() => {
      // If there is a newer edit, what went wrong was in a text that is gone.
      if (!this.unopened) this.trouble.value = error instanceof Error ? error.message : String(error);
      this.reached.value = null;
      this.target.value = this.view.peek()?.moment.tick ?? 0;
    });
  }

  private forgetStopped(): void {
    if (this.next && this.next.generation !== engines.generation) this.next = null;
    if (!this.shown || this.shown.generation === engines.generation) return;
    [this.lost, this.shown] = [this.shown.scenario, null];
  }
}
