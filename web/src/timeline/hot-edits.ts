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

/** The hot edits that the worker has not yet logged: the newest text of each file. */
export class HotEdits {
  readonly waiting = signal<Source[]>([]);
  private sent: { time: number; tick: number } | null = null;
  /** One that the worker did not survive is not tried again. */
  private last: Source | null = null;
  private timer: number | undefined;

  constructor(private readonly wake: () => void) {}

  /** Null withdraws the file's edit. */
  put(name: string, text: string | null): void {
    const others = this.waiting.peek().filter((edit) => edit.name !== name);
    this.waiting.value = text === null ? others : [...others, { name, text }];
  }

  /** The next to send. Those of one tick replace each other in the log, so they need not wait. */
  take(tick: number): Source | null {
    const edit = this.waiting.peek().find((each) => each !== this.last);
    if (!edit) return null;
    const wait = this.sent && this.sent.tick !== tick ? this.sent.time + APART_MS - performance.now() : 0;
    if (wait <= 0) return (this.last = edit);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.wake, wait + 1);
    return null;
  }

  retry(): void {
    this.last = null;
  }

  logged(edit: Source, tick: number): void {
    this.sent = { time: performance.now(), tick };
    this.waiting.value = this.waiting.peek().filter((each) => each !== edit);
  }

  /** The logged inputs and these, so that what is saved or shared has every keystroke. */
  after(inputs: Input[], target: number): Input[] {
    const tick = Math.max(target, inputs.findLast(editOf)?.tick ?? 0);
    return [...inputs, ...this.waiting.peek().map((edit) => ({ tick, act: { edit } }))];
  }
}
