import type { Outline } from "../generated/Outline";
import type { Scenario } from "../generated/Scenario";
import { engines } from "../workers/engines";

/** A scenario that is open in the worker. */
export interface Opened {
  id: number;
  generation: number;
  scenario: Scenario;
  outline: Outline;
}

/** The playbacks that a session has in the worker. There are two while an edit catches up. */
export class Runs {
  shown: Opened | null = null;
  /** An edit being replayed up to the target. It is shown once it gets there. */
  next: Opened | null = null;
  /** The one on show, after its worker was stopped. It is opened again unless an edit takes its place. */
  lost: Scenario | null = null;

  get latest(): Opened | null {
    return this.next ?? this.shown;
  }

  /** Gives the new one, and the edit that it has overtaken, which is still to be released. */
  async open(scenario: Scenario): Promise<[Opened, Opened | null]> {
    if (scenario === this.lost) this.lost = null;
    const { id, outline } = await engines.call("open", scenario);
    const overtaken = this.next;
    this.next = { id, generation: engines.generation, scenario, outline };
    return [this.next, overtaken];
  }

  /** Gives the one that was on show. */
  show(opened: Opened): Opened | null {
    const old = this.shown;
    [this.shown, this.next, this.lost] = [opened, null, null];
    return old;
  }

  /** The same scenery tells the stage that this is the same run. The worker may have older stops. */
  async refreshOutline(opened: Opened): Promise<void> {
    const outline = await engines.call("outline", opened.id);
    opened.outline = { ...outline, scenery: opened.outline.scenery, stops: opened.outline.stops };
  }

  async release(opened: Opened): Promise<void> {
    if (this.next === opened) this.next = null;
    if (this.shown === opened) this.shown = null;
    if (opened.generation === engines.generation) await engines.call("close", opened.id);
  }

  forgetStopped(): void {
    if (this.next && this.next.generation !== engines.generation) this.next = null;
    if (!this.shown || this.shown.generation === engines.generation) return;
    [this.lost, this.shown] = [this.shown.scenario, null];
  }
}
