import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../app/Icon";
import type { BreachRow } from "../generated/BreachRow";
import type { TeamPlan } from "../generated/TeamPlan";
import { formatTick } from "../timeline/format";
import type { Player } from "../timeline/player";
import { Lanes } from "./Lanes";
import { ofTeam } from "./teams";

interface Props {
  player: Player;
  teams: TeamPlan[];
  team: number;
}

/** A team's goal and plan, and what broke its last. */
export function Team({ player, teams, team }: Props): JSX.Element | null {
  /** The tick of the breach whose plan was asked for. */
  const [recalled, setRecalled] = useState<number | null>(null);
  const own = teams[team];
  if (!own) return null;
  const { title, lanes, goals, standing, decidedAt, parts, breach } = own;
  const hasNewPlan = breach !== null && parts.length > 0 && (decidedAt ?? -1) >= breach.tick;
  const showsOld = breach !== null && (parts.length === 0 || (hasNewPlan && recalled === breach.tick));
  const seeSearch = (tick: number): void => {
    const inspected = player.session.link.agent;
    if (lanes.every(({ agent }) => agent !== inspected)) player.select(lanes[0]?.agent ?? 0);
    void player.stepInto(tick, { jump: "search" });
  };
  return (
    <section class="team" style={ofTeam(team)} aria-label={title}>
      <h2>
        <span class="pennant" />
        <span>
          {title} {standing && <small>{standing}</small>}
        </span>
        {decidedAt !== null && (
          <button type="button" class="link" data-unfigured onClick={() => seeSearch(decidedAt)}>
            See the search
          </button>
        )}
      </h2>
      <p class="wants">
        <span class="word">wants</span>
        {goals.map(({ text, holds }) => (
          <span class={`chip ${holds ? "true" : ""}`}>
            {holds && <Icon name="check" />}
            {text}
          </span>
        ))}
      </p>
      {breach && (
        <Breach player={player} teams={teams} breach={breach}>
          {hasNewPlan && (
            <button
              type="button"
              class="link"
              data-unfigured
              onClick={() => setRecalled(showsOld ? null : breach.tick)}
            >
              {showsOld ? "Show the new plan" : "Show the plan that broke"}
            </button>
          )}
        </Breach>
      )}
      <Lanes player={player} lanes={lanes} parts={showsOld ? breach.parts : parts} isOld={showsOld} />
    </section>
  );
}

interface BreachProps {
  player: Player;
  teams: TeamPlan[];
  breach: BreachRow;
  children: JSX.Element | false;
}

function Breach({ player, teams, breach, children }: BreachProps): JSX.Element {
  const { tick, cause, lack, culprit } = breach;
  const rival = teams.findIndex(({ lanes }) => lanes.some(({ agent }) => agent === culprit));
  return (
    <div class="breach">
      <p style={ofTeam(rival)}>
        <Icon name="bolt" />
        <strong>{cause}</strong>
        <button type="button" class="link" onClick={() => player.seek(tick)}>
          Tick {formatTick(tick)}
        </button>
      </p>
      <p>
        <Icon name="close" />
        <span>
          <span class="unseen">That broke the plan: </span>
          {lack} {children}
        </span>
      </p>
    </div>
  );
}
