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
import { engines } from "../workers/engines";
import { carryOver, type Detour } from "./detour";
import { Driver, type Escort } from "./driver";
import { editOf, HotEdits } from "./hot-edits";
import { Questions } from "./questions";
import { Survey } from "./survey";

/** What is on show. Its parts always belong together. */
export interface View {
  files: Source[];
  outline: Outline;
  moment: Moment;
}

/** The user's scenario, and what they want to see of it. A request only notes a wish, which the driver works on. */
export class Session {
  /** As the user has it, broken or not. */
  readonly scenario;
  readonly diagnostics = signal<Diagnostic[]>([]);
  readonly view = signal<View | null>(null);
  readonly survey: Survey = new Survey(() => this.driver.wake());
  readonly questions: Questions = new Questions(() => this.driver.wake());
  /** Whether an edit of an SF-HRP file takes over in the running world, rather than from the start. */
  readonly isHot;
  readonly hotEdits: HotEdits = new HotEdits(() => this.driver.wake());
  isEdited = false;
  isEmbedded = false;
  /** In an embed that is not editable. Its switches still work. */
  isReadOnly = false;
  /** The user's scenario, while a stop has another one played in its place. An edit makes that one theirs. */
  own: Scenario | null = null;
  /** While this is set, `own` outlasts an edit. */
  readonly detour = signal<Detour | null>(null);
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

  private readonly driver: Driver;
  /** Those that the worker has logged. */
  private inputs: Input[];

  /** `surveys` says whether the timeline is wanted. */
  constructor(link: Link, surveys: boolean) {
    this.scenario = signal(link.scenario);
    this.target = signal(link.tick ?? 0);
    this.isHot = signal(link.scenario.inputs.some(editOf));
    this.inputs = link.scenario.inputs;
    this.driver = new Driver(this, link.agent, surveys, (inputs) => this.setInputs(inputs));
    this.driver.wake();
  }

  get link(): Link {
    return { scenario: this.scenario.value, tick: this.target.value, agent: this.driver.agent };
  }

  /** What there is to save. */
  get kept(): Scenario {
    const scenario = this.scenario.value;
    return this.own ?? scenario;
  }

  /** Whether an edit still waits for its diagnostics. */
  get isChecking(): boolean {
    return this.driver.inbox.unopened !== null || this.driver.isOpening;
  }

  /** `isHot` is ignored for a file that is not running as it was last written. */
  edit(name: string, text: string, isHot = this.isHot.peek()): void {
    const [scenario, view] = [this.scenario.peek(), this.view.peek()];
    const runs = view?.files.some((file) => file.name === name && scenario.files.includes(file)) ?? false;
    const takesOver = isHot && runs && view?.outline.behaviours.includes(name) === true;
    this.noteEdit([{ name, text }]);
    batch(() => {
      this.hotEdits.put(name, takesOver ? text : null, this.target.peek());
      if (!takesOver) {
        const files = scenario.files.map((file) => (file.name === name ? { name, text } : file));
        this.scenario.value = this.driver.inbox.unopened = { ...scenario, files };
      }
      this.setInputs(this.inputs.filter((input) => takesOver || editOf(input)?.name !== name));
      this.trouble.value = null;
    });
    void engines.overtake();
    this.driver.wake();
  }

  /** Takes the same scenario with other files. It must have been made from the current one. */
  rearrange(changed: Scenario, featured?: string): void {
    this.noteEdit(changed.files);
    this.replace(changed, featured);
  }

  /** Plays what a stop has made of `kept`, which is no edit. False if that is being played already. */
  visit(staged: Scenario): boolean {
    const { kept } = this;
    const isLike = ({ files }: Scenario): boolean =>
      files.every(({ text }, index) => text === staged.files[index]?.text);
    if (isLike(this.scenario.peek()) && !this.detour.peek()) return false;
    this.detour.value = null;
    this.own = isLike(kept) ? null : kept;
    this.replace(this.own ? staged : kept);
    return true;
  }

  /** Plays another scenario until the next `visit`. */
  divert(other: Scenario, detour: Detour): void {
    this.own = this.kept;
    this.detour.value = detour;
    this.replace(other);
  }

  private noteEdit(changed: Source[]): void {
    const detour = this.detour.peek();
    [this.isEdited, this.own] = [true, this.own && detour && carryOver(this.own, detour, changed)];
  }

  /** Takes files that differ only in their stops, so the run on show goes on. `own` is likewise changed. */
  restop(changed: Source[], own: Source[] | undefined, stops: Stop[]): void {
    const [scenario, view, { shown }] = [this.scenario.peek(), this.view.peek(), this.driver.runs];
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
    this.driver.acts.length = 0;
    batch(() => {
      this.hotEdits.waiting.value = [];
      this.inputs = changed.inputs;
      this.scenario.value = this.driver.inbox.unopened = { ...changed, files: changed.files.map(same) };
      this.arrangement.value = { featured };
      this.trouble.value = null;
    });
    void engines.overtake();
    this.driver.wake();
  }

  seek(tick: number): void {
    const target = Math.max(0, Math.min(tick, this.driver.runs.shown?.outline.lastTick ?? tick));
    if (target === this.target.peek()) return;
    this.target.value = target;
    this.driver.refresh();
  }

  select(agent: number): void {
    this.driver.agent = agent;
    this.survey.outdate();
    this.driver.refresh();
  }

  /** Starts a new future from a tick. */
  act(act: Act, tick = this.target.peek()): void {
    this.driver.acts.push({ tick, act });
    this.driver.wake();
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
    if (this.driver.inbox.cancel()) this.trouble.value = "Cancelled.";
    engines.stop("Cancelled.");
  }

  /** Opens the scenario again, after trouble. */
  retry(): void {
    this.driver.inbox.unopened = this.scenario.peek();
    this.trouble.value = null;
    this.driver.wake();
  }

  /** Null lets the last one go. */
  accompany(escort: Escort | null): void {
    if (escort !== this.driver.escort) this.survey.timeline.value = null;
    this.driver.escort = escort;
    this.survey.restart();
    this.driver.refresh();
  }

  close(): void {
    this.driver.close();
  }

  private setInputs(inputs: Input[]): void {
    this.inputs = inputs;
    this.driver.inbox.unopened &&= { ...this.driver.inbox.unopened, inputs };
    this.scenario.value = {
      ...this.scenario.peek(),
      inputs: this.hotEdits.after(inputs),
    };
  }
}
