// Shares games out among workers. Each game is whole in itself, so who plays it changes nothing.

/** A worker, which starts itself again after a failure. */
export interface Hand<Result> {
  play(index: number): Promise<Result>;
  stop(): void;
}

interface Listener<Result> {
  onPlayed(result: Result): void;
  /** It has failed on every try. */
  onFailed(index: number, error: unknown): void;
}

const TRIES = 3;
/** So many games given up in a row are no fault of the games. */
const MOST_FAILURES = 4;

/** Ends when every game is played or given up, when nothing works at all, or at once when it is aborted. */
export async function playAll<Result>(
  indices: number[],
  hands: Hand<Result>[],
  signal: AbortSignal,
  listener: Listener<Result>,
): Promise<void> {
  const waiting = indices.toReversed();
  let failures = 0;
  const goesOn = (): boolean => !signal.aborted && failures < MOST_FAILURES;
  const work = async (hand: Hand<Result>): Promise<void> => {
    for (let index = waiting.pop(), tries = 1; index !== undefined && goesOn();) {
      const outcome = await hand.play(index).then(
        (result) => ({ result }),
        (error: unknown) => ({ error }),
      );
      if (signal.aborted) break;
      if ("error" in outcome && tries++ < TRIES) continue;
      if ("error" in outcome) listener.onFailed(index, outcome.error);
      else listener.onPlayed(outcome.result);
      failures = "error" in outcome ? failures + 1 : 0;
      [index, tries] = [waiting.pop(), 1];
    }
    hand.stop();
  };
  signal.addEventListener("abort", () => hands.forEach((hand) => hand.stop()));
  await Promise.all(hands.map(work));
}
