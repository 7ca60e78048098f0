import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../generated/Failure";
import type { Player } from "../timeline/player";

/** Where the search of a tick got furthest before it failed. Finding out records that search. */
export function DeepestFailure({ player, tick }: { player: Player; tick: number }): JSX.Element | null {
  const [found, setFound] = useState<(Failure & { tick: number }) | null>(null);
  const { files } = player.session.view.value ?? {};
  const { inputs } = player.session.scenario.value;
  useEffect(() => {
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const answer = await player.session.questions.ask("failure", tick);
      // The worker keeps one recording, and stepping has the first claim to it.
      if (!isWanted || player.stepper.recorded.peek() !== null) return;
      if (typeof answer === "number") setTimeout(() => void ask());
      else setFound(answer && { ...answer, tick });
    };
    void ask();
    return () => void (isWanted = false);
  }, [tick, files, inputs]);
  if (!found) return null;
  return (
    <div class="deepest" role="group" aria-label="The deepest failure">
      <p>
        <strong>The deepest failure.</strong> {found.sentence}
      </p>
      <button
        type="button"
        class="outlined"
        onClick={() => void player.stepInto(found.tick, { step: found.step })}
      >
        Go to that step
      </button>
    </div>
  );
}
