import { signal } from "@preact/signals";
import type { Input } from "../generated/Input";
import type { Scenario } from "../generated/Scenario";
import type { Source } from "../generated/Source";

/** Each edit that takes over while the run plays is logged whole, so typing is sampled this seldom. */
const APART_MS = 600;

export const editOf = ({ act }: Input): Source | null => ("edit" in act ? act.edit : null);

/** As the user last wrote them, hot edits included. */
export function newestFiles({ files, inputs }: Scenario): Source[] {
  const edits = inputs.map(editOf);
  return files.map((file) => edits.findLast((edit) => edit?.name === file.name) ?? file);
}

/** With the tick that was on show when it was made. */
export interface HotEdit {
  tick: number;
  act: { edit: Source };
}

/** The hot edits that the worker has not yet logged: the newest of each file. */
export class HotEdits {
  readonly waiting = signal<HotEdit[]>([]);
  private sent: { time: number; tick: number } | null = null;
  /** One that the worker did not survive is not tried again, until there is a new run. */
  private last: Source | null = null;
  private timer: number | undefined;

  constructor(private readonly wake: () => void) {}

  /** Null withdraws the file's edit. */
  put(name: string, text: string | null, tick: number): void {
    const others = this.waiting.peek().filter(({ act }) => act.edit.name !== name);
    this.waiting.value = text === null ? others : [...others, { tick, act: { edit: { name, text } } }];
  }

  /**
   * The next to send. It lands on the target, so as not to change what has been seen, but never before
   * its own tick. Edits of one tick replace each other in the log, so they need not wait.
   */
  take(target: number): HotEdit | null {
    const next = this.waiting.peek().find(({ act }) => act.edit !== this.last);
    if (!next) return null;
    const tick = Math.max(next.tick, target);
    const wait = this.sent && this.sent.tick !== tick ? this.sent.time + APART_MS - performance.now() : 0;
    clearTimeout(this.timer);
    if (wait > 0) {
      this.timer = window.setTimeout(this.wake, wait + 1);
      return null;
    }
    this.last = next.act.edit;
    return { ...next, tick };
  }

  retry(): void {
    this.last = null;
  }

  logged({ tick, act }: HotEdit): void {
    this.sent = { time: performance.now(), tick };
    this.waiting.value = this.waiting.peek().filter((each) => each.act !== act);
  }

  /** The logged inputs and then these, so that what is saved or shared has every keystroke. */
  after(inputs: Input[]): Input[] {
    const latest = inputs.findLast(editOf)?.tick ?? 0;
    return [
      ...inputs,
      ...this.waiting.peek().map(({ tick, act }) => ({ tick: Math.max(tick, latest), act })),
    ];
  }
}
