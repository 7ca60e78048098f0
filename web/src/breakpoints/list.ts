import { batch, signal } from "@preact/signals";
import type { Breakpoint } from "../generated/Breakpoint";
import type { BreakpointReview } from "../generated/BreakpointReview";
import type { BreakpointVerdict } from "../generated/BreakpointVerdict";
import type { Session } from "../timeline/session";

export interface Entry {
  id: number;
  /** A line is the editor's, and follows its text. */
  breakpoint: Breakpoint;
  isOn: boolean;
  /** As it stands in the run on show, which a broken edit leaves behind. Null until the worker has seen it. */
  placed: { breakpoint: Breakpoint; verdict: BreakpointVerdict } | null;
}

export interface Note {
  text: string;
  /** A quiet one is only for screen readers, and a busy one changes too often for them. */
  tone: "hit" | "plain" | "quiet" | "busy";
  offer?: { label: string; take: () => void };
}

const isSame = (one: Breakpoint, other: Breakpoint): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The breakpoints of one session. They are no part of its scenario. */
export class BreakpointList {
  readonly entries = signal<Entry[]>([]);
  /** The last thing that was said about them. */
  readonly note = signal<Note | null>(null);
  private added = 0;

  /** Those that a hunt looks for. */
  get armed(): (NonNullable<Entry["placed"]> & { id: number })[] {
    return this.entries.value.flatMap(({ id, isOn, placed }) => (isOn && placed ? [{ id, ...placed }] : []));
  }

  /** Whether or not the worker has placed it yet. */
  get hasAnyOn(): boolean {
    return this.entries.value.some(({ isOn }) => isOn);
  }

  find(breakpoint: Breakpoint): Entry | undefined {
    return this.entries.value.find((entry) => isSame(entry.breakpoint, breakpoint));
  }

  add(breakpoint: Breakpoint, isOn = true): void {
    const known = this.find(breakpoint);
    if (known) this.turn(known, isOn);
    else this.entries.value = [...this.entries.value, { id: ++this.added, breakpoint, isOn, placed: null }];
  }

  toggle(breakpoint: Breakpoint): void {
    const known = this.find(breakpoint);
    if (known?.isOn) this.remove(known);
    else this.add(breakpoint);
  }

  turn({ id }: Entry, isOn: boolean): void {
    this.entries.value = this.entries.value.map((entry) => (entry.id === id ? { ...entry, isOn } : entry));
  }

  remove(...gone: Entry[]): void {
    batch(() => {
      this.entries.value = this.entries.value.filter((entry) => gone.every(({ id }) => id !== entry.id));
      this.note.value = {
        text: gone.length > 1 ? "Breakpoints removed." : "Breakpoint removed.",
        tone: "quiet",
      };
    });
  }

  /** After an edit of a file. `where` gives null for a line that is gone. */
  follow(file: string, where: (line: number) => number | null): void {
    const entries = this.entries.peek();
    const moved = entries.flatMap((entry) => {
      const { breakpoint } = entry;
      if (breakpoint.kind !== "line" || breakpoint.file !== file) return [entry];
      const line = where(breakpoint.line);
      if (line === null) return [];
      return [line === breakpoint.line ? entry : { ...entry, breakpoint: { ...breakpoint, line } }];
    });
    if (entries.some((entry, at) => entry !== moved[at])) this.entries.value = moved;
  }

  /** Takes the worker's verdicts on some of them, and moves each line to where its construct starts. */
  settle(asked: Breakpoint[], { verdicts }: BreakpointReview): void {
    let [kept, note]: [Entry[], Note | null] = [[], null];
    for (const entry of this.entries.peek()) {
      const verdict = verdicts[asked.indexOf(entry.breakpoint)];
      if (!verdict) {
        kept.push(entry);
        continue;
      }
      const [old, { line, title, flaw }] = [entry.breakpoint, verdict];
      const breakpoint = old.kind === "line" && line !== null && line !== old.line ? { ...old, line } : old;
      const twin = kept.find((other) => isSame(other.breakpoint, breakpoint));
      const isNewLine = !entry.placed && old.kind === "line";
      if (isNewLine && twin?.isOn) {
        // Any line of a construct switches its breakpoint, off as well as on.
        kept = kept.filter((other) => other !== twin);
        note = { text: `The breakpoint on ${title} is removed.`, tone: "plain" };
      } else if (isNewLine && flaw !== null) {
        note = { text: flaw, tone: "plain" };
      } else {
        kept = [
          ...kept.filter((other) => other !== twin),
          { ...entry, breakpoint, placed: { breakpoint, verdict } },
        ];
        const place = breakpoint === old ? "" : `, which starts on line ${line}`;
        if (!entry.placed)
          note = { text: `Breakpoint set: ${title}${place}.`, tone: place ? "plain" : "quiet" };
      }
    }
    batch(() => {
      this.entries.value = kept;
      if (note) this.note.value = note;
    });
  }
}

const lists = new WeakMap<Session, BreakpointList>();

export function breakpointsOf(session: Session): BreakpointList {
  const list = lists.get(session) ?? new BreakpointList();
  lists.set(session, list);
  return list;
}
