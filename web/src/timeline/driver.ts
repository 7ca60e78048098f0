import { batch } from "@preact/signals";
import { messageOf } from "../app/words";
import type { Input } from "../generated/Input";
import type { Moment } from "../generated/Moment";
import type { Scenario } from "../generated/Scenario";
import type { Source } from "../generated/Source";
import { engines, Stopped } from "../workers/engines";
import { Refusal } from "../workers/refusal";
import { editOf, type HotEdit } from "./hot-edits";
import { Inbox } from "./inbox";
import { type Opened, Runs } from "./runs";
import type { Session } from "./session";
import type { Surveyor } from "./survey";

/** Other runs, which keep in step with the session's own and fill in the timeline in its place. */
export interface Escort extends Surveyor {
  /** Gives the session's `own` moment once they are at its tick too, and until then how far all have got. */
  seek(
    scenario: Scenario,
    agent: number,
    tick: number,
    own: Promise<Moment | number>,
  ): Promise<Moment | number>;
}

type Job = () => Promise<void>;

/** Does what a session wishes for. One loop takes the most urgent job, a slice at a time, so a newer wish wins. */
export class Driver {
  readonly runs = new Runs();
  readonly inbox: Inbox;
  /** Those that the worker has not yet logged. */
  readonly acts: Input[] = [];
  escort: Escort | null = null;
  isOpening = false;
  private isAtTarget = false;
  private isWorking = false;
  private isClosed = false;

  /** `surveys` says whether the timeline is wanted. `onLogged` is given the inputs, when the worker has a new one. */
  constructor(
    private readonly session: Session,
    public agent: number,
    private readonly surveys: boolean,
    private readonly onLogged: (inputs: Input[]) => void,
  ) {
    this.inbox = new Inbox(session.scenario.peek(), session.diagnostics);
  }

  /** Asks for the target's moment again. */
  refresh(): void {
    this.isAtTarget = false;
    this.wake();
  }

  close(): void {
    this.isClosed = true;
    this.wake();
  }

  wake(): void {
    const { waitingSince } = this.session;
    this.inbox.hurry();
    waitingSince.value = waitingSince.peek() ?? performance.now();
    if (!this.isWorking) void this.work();
  }

  private async work(): Promise<void> {
    const { waitingSince } = this.session;
    this.isWorking = true;
    for (;;) {
      const urgent = this.urgentJob();
      const job = urgent ?? this.idleJob();
      waitingSince.value = urgent && (waitingSince.peek() ?? performance.now());
      if (!job) break;
      await job().catch((error: unknown) => this.recover(error));
    }
    this.isWorking = false;
  }

  private urgentJob(): Job | null {
    const { session, runs, inbox } = this;
    runs.forgetStopped();
    const [{ unopened }, { lost, latest }] = [inbox, runs];
    if (this.isClosed) return latest && (() => runs.release(latest));
    if (unopened && session.isEdited && inbox.isLong) return () => inbox.diagnose(unopened);
    if (unopened) return () => this.open(unopened);
    if (lost && !latest) return () => this.open(lost);
    const [input] = this.acts;
    if (latest && input) return () => this.disturb(latest, input);
    const edit = latest && session.hotEdits.take(session.target.peek());
    if (edit) return () => this.takeOver(latest, edit);
    if (latest && !this.isAtTarget) return () => this.approach(latest);
    return session.questions.next(latest?.id ?? null, this.agent);
  }

  private idleJob(): Job | null {
    const [{ shown }, { survey }, { escort, agent }] = [this.runs, this.session, this];
    if (!shown || !survey.isDue || !(this.surveys || escort)) return null;
    return () =>
      survey.advance(
        escort ?? {
          lookAhead: () => engines.call("lookAhead", shown.id),
          timeline: () => engines.call("timeline", shown.id, agent),
        },
      );
  }

  private async open(scenario: Scenario): Promise<void> {
    const { session, runs } = this;
    [this.inbox.unopened, this.isOpening] = [null, true];
    const isEdit = scenario.files !== session.view.peek()?.files;
    const isCurrent = scenario.files === session.scenario.peek().files;
    try {
      const [{ outline }, overtaken] = await runs.open(scenario);
      this.isAtTarget = false;
      session.survey.looksAhead = isEdit;
      if (isEdit) session.hotEdits.retry();
      if (isCurrent) session.diagnostics.value = outline.diagnostics;
      if (overtaken) await runs.release(overtaken);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      session.diagnostics.value = error.diagnostics;
    } finally {
      this.isOpening = false;
    }
  }

  private async approach(opened: Opened): Promise<void> {
    const { session, runs } = this;
    const { survey, reached } = session;
    this.isAtTarget = true;
    let tick = session.target.peek();
    if (session.gate && opened === runs.shown) tick = await session.gate(opened.id, this.agent, tick);
    const own = engines.call("seek", opened.id, tick, this.agent);
    const moment = await (this.escort?.seek(opened.scenario, this.agent, tick, own) ?? own);
    if (typeof moment === "number") {
      this.isAtTarget = false;
      reached.value = moment;
      return;
    }
    if (moment.edition !== opened.outline.edition) await runs.refreshOutline(opened);
    const old = runs.show(opened);
    if (moment.tick > (survey.timeline.peek()?.known ?? 0)) survey.outdate();
    batch(() => {
      reached.value = null;
      session.waitingSince.value = this.isAtTarget ? null : performance.now();
      session.view.value = { files: opened.scenario.files, outline: opened.outline, moment };
    });
    if (old === opened) return;
    survey.restart();
    if (old) await runs.release(old);
  }

  private async disturb(opened: Opened, input: Input): Promise<void> {
    const inputs = await engines.call("act", opened.id, input);
    if (!inputs) return;
    this.acts.shift();
    this.log(opened, inputs);
  }

  private async takeOver(opened: Opened, edit: HotEdit): Promise<void> {
    const { hotEdits, scenario, diagnostics } = this.session;
    const inputs = await engines.call("act", opened.id, edit);
    if (!inputs) {
      hotEdits.retry();
      return;
    }
    await this.runs.refreshOutline(opened);
    batch(() => {
      hotEdits.logged(edit);
      this.log(opened, inputs);
      if (opened.scenario.files === scenario.peek().files) diagnostics.value = opened.outline.diagnostics;
    });
  }

  private log(opened: Opened, inputs: Input[]): void {
    // A file that has since been edited from the start has no hot edits.
    const kept = opened.scenario.files.filter((file) => this.session.scenario.peek().files.includes(file));
    const stands = (edit: Source | null): boolean => !edit || kept.some(({ name }) => name === edit.name);
    opened.scenario = { ...opened.scenario, inputs };
    this.onLogged(inputs.filter((input) => stands(editOf(input))));
    this.isAtTarget = false;
    this.session.survey.outdate();
  }

  /** Goes back to the last moment on show, which is known to be within reach. */
  private recover(error: unknown): void {
    const { trouble, reached, target, view } = this.session;
    if (!(error instanceof Stopped)) engines.stop(String(error));
    this.acts.length = 0;
    batch(() => {
      // If there is a newer edit, what went wrong was in a text that is gone.
      if (!this.inbox.unopened) trouble.value = messageOf(error);
      reached.value = null;
      target.value = view.peek()?.moment.tick ?? 0;
    });
  }
}
