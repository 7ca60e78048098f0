import { batch, signal } from "@preact/signals";
import type { Brought } from "../../app/files/reading";
import { type Notice, noticeOf } from "../../app/notices";
import type { ExerciseOutline } from "../../generated/ExerciseOutline";
import type { Marks } from "../../generated/Marks";
import type { Scenario } from "../../generated/Scenario";
import { Engines, Stopped } from "../../workers/engines";
import { Refusal } from "../../workers/refusal";
import { type HandedIn, sortClass } from "./sorting";

/** For each check of a submission. Checks have limits of work, so this only ends what has hung. */
const PATIENCE_MS = 120_000;

/** The exercise is as it was when the marking began. */
export interface Batch {
  exercise: Scenario;
  outline: ExerciseOutline;
  students: HandedIn[];
}

/** Marks a class, with a worker for each core. One that hangs or dies costs only the submission that it had. */
export class Marking {
  readonly batch = signal<Batch | null>(null);
  /** In the students' order. Null is not marked yet. */
  readonly marks = signal<(Marks | null)[]>([]);
  readonly isRunning = signal(false);
  readonly fault = signal<Notice | null>(null);
  /** Another list stands for another job. */
  private workers: Engines[] = [];

  async start(exercise: Scenario, files: Brought[] | Promise<Brought[]>): Promise<void> {
    await this.job(async (hire, isWanted) => {
      const reader = hire(PATIENCE_MS);
      const outline = await reader.call("exerciseOutline", exercise);
      const students = await sortClass(reader, await files, isWanted);
      if (!isWanted()) return;
      if (students.length === 0) throw new Error("there are no submissions in that");
      reader.stop("");
      batch(() => {
        this.batch.value = { exercise, outline, students };
        this.marks.value = students.map(() => null);
      });
      await this.markRest(hire, isWanted);
    });
  }

  resume(): Promise<void> {
    return this.job((hire, isWanted) => this.markRest(hire, isWanted));
  }

  cancel(): void {
    for (const worker of this.workers) worker.stop("Cancelled.");
    [this.workers, this.isRunning.value] = [[], false];
  }

  private async job(work: (hire: Hire, isWanted: () => boolean) => Promise<void>): Promise<void> {
    this.cancel();
    const { workers } = this;
    const hire: Hire = (patience) => {
      const worker = new Engines(patience);
      workers.push(worker);
      return worker;
    };
    [this.isRunning.value, this.fault.value] = [true, null];
    try {
      await work(hire, () => workers === this.workers);
    } catch (error) {
      if (workers === this.workers) this.fault.value = noticeOf(error);
    }
    if (workers === this.workers) this.cancel();
    // A call that was waiting at a cancellation has started another worker.
    else for (const worker of workers) worker.stop("Cancelled.");
  }

  private async markRest(hire: Hire, isWanted: () => boolean): Promise<void> {
    const current = this.batch.peek();
    if (!current) return;
    const waiting = [...current.students.entries()].filter(([index]) => !this.marks.peek()[index]);
    const work = async (): Promise<void> => {
      const worker = hire(PATIENCE_MS * Math.max(1, current.outline.checks.length));
      for (let next = waiting.shift(); next && isWanted(); next = waiting.shift()) {
        const marks = await mark(worker, current.exercise, next[1]);
        if (isWanted()) this.marks.value = this.marks.peek().with(next[0], marks);
      }
      worker.stop("");
    };
    await Promise.all(
      Array.from({ length: Math.min(navigator.hardwareConcurrency || 2, waiting.length) }, work),
    );
  }
}

type Hire = (patience: number) => Engines;

async function mark(worker: Engines, exercise: Scenario, { submission, lost }: HandedIn): Promise<Marks> {
  const unmarked = (reason: string): Marks => ({ student: submission.name, points: 0, reason, checks: [] });
  // A report that cannot be read is no matter. A model is, since the starter would be marked in its place.
  const kinds = exercise.files.map(({ name }) => extension(name));
  const needed = lost.find(({ name }) => kinds.includes(extension(name)));
  if (needed) return unmarked(needed.reason);
  try {
    const marks = await worker.call("markSubmission", exercise, submission);
    return marks.reason !== null && lost[0] ? unmarked(lost[0].reason) : marks;
  } catch (error) {
    if (error instanceof Stopped || error instanceof Refusal)
      return unmarked(`Marking it failed. ${error.message}`);
    throw error;
  }
}

const extension = (name: string): string => name.slice(name.lastIndexOf(".")).toLowerCase();
