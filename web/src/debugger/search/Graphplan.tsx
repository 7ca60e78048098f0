import type { JSX } from "preact";
import type { SearchLevels } from "../../generated/SearchLevels";
import type { Player } from "../../timeline/player";
import { PlanningGraph } from "./PlanningGraph";
import { Sides } from "./Sides";

/** Graphplan at one step. */
export function Graphplan({ player, levels }: { player: Player; levels: SearchLevels }): JSX.Element {
  const { code, picked } = levels;
  return (
    <div class="searching">
      <div class="main">
        <PlanningGraph player={player} levels={levels} />
      </div>
      <Sides code={code} name={picked ? "Mutexes" : "Extraction"} picked={picked?.id ?? null}>
        <Particulars levels={levels} />
      </Sides>
    </div>
  );
}

function Particulars({ levels: { picked, frames } }: { levels: SearchLevels }): JSX.Element {
  if (picked) {
    return (
      <>
        <h2>Mutexes</h2>
        <h3>
          <code>{picked.text}</code> is mutex with{picked.rivals.length === 0 ? " nothing here." : ":"}
        </h3>
        <dl class="rivals">
          {picked.rivals.map(({ text, reason, why }) => (
            <div>
              <dt>
                <code>{text}</code> <b>{reason}</b>
              </dt>
              <dd>{why}</dd>
            </div>
          ))}
        </dl>
      </>
    );
  }
  return (
    <>
      <h2>Extraction</h2>
      {frames.length === 0 && (
        <h3 class="estimate">It starts once the last level has every goal, with no two mutex.</h3>
      )}
      <dl class="rivals">
        {frames.map(({ level, goals, actions }) => (
          <div>
            <dt>
              Level {level} <code>{actions.join(" ")}</code>
            </dt>
            <dd>must give {goals}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
