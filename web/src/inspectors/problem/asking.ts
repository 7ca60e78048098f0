import { useEffect, useRef, useState } from "preact/hooks";
import type { Reply } from "../../generated/Reply";
import type { Player } from "../../timeline/player";

interface Asked<Answer> {
  /** The latest, which stays while the next is worked out. Undefined until there is one, and null if none is on offer. */
  answer: Answer | null | undefined;
  /** How far the work has got, while it takes more than a slice. */
  progress: number | null;
}

/** Asks until the answer is ready, and again whenever one of `about` changes. Leaving the page's tab ends the work. */
export function useReply<Answer>(ask: () => Promise<Reply<Answer> | null>, about: unknown[]): Asked<Answer> {
  const [asked, setAsked] = useState<Asked<Answer>>({ answer: undefined, progress: null });
  useEffect(() => {
    const wanted = new AbortController();
    void (async () => {
      while (!wanted.signal.aborted) {
        // Replies come in order, so one that has been overtaken is still the newest.
        const reply = await ask();
        if (reply?.status !== "working") {
          if (reply) setAsked({ answer: reply.status === "ready" ? reply.value : null, progress: null });
          return;
        }
        setAsked(({ answer }) => ({ answer, progress: reply.value }));
        // The session gets a turn at its own work.
        await new Promise((resolve) => setTimeout(resolve));
      }
    })();
    return () => wanted.abort();
  }, about);
  return asked;
}

/** The same, for a question that is answered at once. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer | null>,
  about: unknown[],
): Answer | null | undefined {
  return useReply<Answer | null>(async () => ({ status: "ready", value: await ask() }), about).answer;
}

/** The same for as long as the same texts are running. */
export const runOf = (player: Player): unknown => player.session.view.value?.outline.scenery;

/** For a search, whose memory is freed once nobody waits for it. */
export function useSearch<Answer>(
  player: Player,
  ask: () => Promise<Reply<Answer> | null>,
  about: unknown[],
): Asked<Answer> {
  const [asked, isWorking] = [useReply(ask, about), useRef(false)];
  isWorking.current = asked.progress !== null;
  useEffect(() => () => void (isWorking.current && player.session.questions.ask("stopTutoring")), []);
  return asked;
}
