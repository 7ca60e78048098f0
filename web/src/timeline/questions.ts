import { engines } from "../workers/engines";
import type { Service } from "../workers/service";
import type { TutorQuestions } from "../workers/tutor-service";

/** The calls that only ask about an agent of a playback. */
type Method =
  | keyof TutorQuestions
  | "hunt"
  | "reviewBreakpoints"
  | "step"
  | "failure"
  | "pose"
  | "problem"
  | "values"
  | "profile"
  | "compare"
  | "script"
  | "exportCsv"
  | "exportTrace";
/** What follows the playback and the agent. */
type More<Own extends Method> = Parameters<Service[Own]> extends [number, number, ...infer Rest] ? Rest : [];

/** They are about the session's target and its inspected agent, so they wait until it is there. */
export class Questions {
  private readonly waiting: ((playback: number | null, agent: number) => Promise<void> | void)[] = [];

  constructor(private readonly wake: () => void) {}

  /** Null if there is no run to ask. */
  ask<Own extends Method>(method: Own, ...more: More<Own>): Promise<ReturnType<Service[Own]> | null> {
    return new Promise((resolve) => {
      this.waiting.push(async (playback, agent) => {
        let answer = null;
        try {
          if (playback !== null)
            answer = await engines.call(
              method,
              ...([playback, agent, ...more] as unknown as Parameters<Service[Own]>),
            );
        } finally {
          resolve(answer);
        }
      });
      this.wake();
    });
  }

  /** Waits until the target is on show. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(() => resolve());
      this.wake();
    });
  }

  next(playback: number | null, agent: number): (() => Promise<void>) | null {
    const question = this.waiting.shift();
    return question ? async () => question(playback, agent) : null;
  }
}
