import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import type { LanePart } from "../generated/LanePart";
import type { TeamLane } from "../generated/TeamLane";
import { progressIcons } from "../inspectors/Row";
import type { Player } from "../timeline/player";

interface Props {
  player: Player;
  lanes: TeamLane[];
  parts: LanePart[];
  /** Whether the team has dropped this plan. */
  isOld: boolean;
}

/** A column for each agent, and a row for each parallel step. */
export function Lanes({ player, lanes, parts, isOld }: Props): JSX.Element {
  const times = [...new Set(parts.map(({ time }) => time))];
  const isIdle = (agent: number): boolean => parts.length > 0 && parts.every((part) => part.agent !== agent);
  const inspected = player.session.view.value?.moment.agent;
  return (
    <table class={`plan-lanes ${isOld ? "old" : ""}`} aria-label={isOld ? "The plan that broke" : "Plan"}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Step</span>
          </th>
          {lanes.map(({ agent, title, isInPlay }) => (
            <th scope="col" class={isIdle(agent) ? "idle" : ""}>
              <button type="button" aria-pressed={agent === inspected} onClick={() => player.select(agent)}>
                {title} {!isInPlay && <small>out of play</small>}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {times.map((time, row) => (
          <tr>
            <th scope="row">{row + 1}</th>
            {lanes.map(({ agent }) => (
              <td>
                {parts
                  .filter((part) => part.time === time && part.agent === agent)
                  .map((part) => (
                    <Part player={player} part={part} />
                  ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Part({ player, part }: { player: Player; part: LanePart }): JSX.Element {
  const { text, label, progress, isBroken, lines } = part;
  const state = isBroken ? "broken" : progress;
  return (
    <button type="button" class={`part ${state}`} title={text} onClick={() => player.pointAt(lines)}>
      {state !== "ahead" && <Icon name={isBroken ? "close" : progressIcons[progress]} />}
      <span class="unseen">{state}: </span>
      {label}
    </button>
  );
}
