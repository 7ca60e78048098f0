import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Lazy } from "../app/Lazy";
import { openSearch } from "../app/posing";
import { ExperimentsButton } from "../experiments/ExperimentsButton";
import type { Detail } from "../generated/Detail";
import type { Inspection } from "../generated/Inspection";
import type { Player } from "../timeline/player";
import { BoundStep } from "./BoundStep";
import { Decomposition, Standing } from "./Decomposition";
import { DeepestFailure } from "./DeepestFailure";
import { Facts } from "./Facts";
import { Goals } from "./Goals";
import { Notices } from "./Notices";
import { Plan } from "./Plan";
import { Guided } from "./problem/Guided";
import { Sentence } from "./Sentence";
import { Reactive } from "./sfhrp/Reactive";
import { Spending } from "./Spending";
import { Thoughts } from "./Thoughts";
import { WorldPanel } from "./WorldPanel";
import "./inspectors.css";

const ENGINES: Record<Detail["engine"], string> = {
  none: "No mind",
  sfhrp: "SF-HRP",
  pddl: "PDDL",
  htn: "HTN",
  quests: "Quests",
  scene: "Scene",
  guided: "No planner",
};
/** More agents than this are picked from a list. */
const FEW = 3;

export function Inspector({ player, hidden }: { player: Player; hidden?: boolean }): JSX.Element {
  const [view, inside] = [player.session.view.value, player.inside.value];
  const inspection = view?.moment.inspection;
  return (
    <section class="inspector" aria-label="Inspector" hidden={hidden}>
      {view && (
        <div class="who">
          <AgentPicker player={player} agents={view.outline.agents} selected={view.moment.agent} />
          {view.outline.scenery.world === "problem" && !player.layout.isEmbed && (
            <ExperimentsButton player={player} />
          )}
          <span class="badge">{ENGINES[view.moment.inspection.detail.engine]}</span>
        </div>
      )}
      <Sentence player={player} />
      {inside && inspection?.detail.engine !== "sfhrp" && <Thoughts player={player} />}
      {inspection?.detail.engine === "sfhrp" && (
        <Reactive player={player} mind={inspection.detail} facts={inspection.facts} />
      )}
      {!inside && inspection && inspection.detail.engine !== "sfhrp" && (
        <WorldPanel player={player}>
          <>
            {inspection.binding && <BoundStep player={player} step={inspection.binding} />}
            <div class="detail scrolls" tabIndex={0} role="group" aria-label="Reasons">
              <Reasons player={player} inspection={inspection} />
              <Facts groups={inspection.facts} />
            </div>
          </>
        </WorldPanel>
      )}
      {!inside && view?.moment.spending && <Spending {...view.moment.spending} />}
    </section>
  );
}

interface ReasonsProps {
  player: Player;
  inspection: Inspection;
}

function Reasons({ player, inspection }: ReasonsProps): JSX.Element | null {
  const { detail, decidedAt, failedAt, notices } = inspection;
  if (detail.engine === "guided") return <Guided player={player} detail={detail} notices={notices} />;
  if (detail.engine !== "pddl" && detail.engine !== "htn") return null;
  const moment = player.session.view.value?.moment;
  const anytime = detail.engine === "pddl" ? detail.anytime : null;
  const isEmpty = (detail.engine === "pddl" ? detail.steps : detail.tasks).length === 0;
  return (
    <>
      <Goals player={player} goals={detail.goals} />
      {anytime && (
        <Lazy load={() => import("./problem/FallingCost")}>
          {({ FallingCost }) => <FallingCost anytime={anytime} />}
        </Lazy>
      )}
      <h2>
        {detail.engine === "pddl" ? "Plan" : "Decomposition"}
        <button
          type="button"
          class="link"
          onClick={() => void player.stepInto(decidedAt, { jump: "search" })}
        >
          See the search
        </button>
        {moment?.spending?.hasProblem && !player.layout.isEmbed && (
          <button type="button" class="link" onClick={() => void openSearch(player, moment.agent)}>
            Open the problem
          </button>
        )}
      </h2>
      <Notices notices={notices} />
      {detail.engine === "htn" && <Standing record={detail.record} assumed={detail.assumed} />}
      {failedAt !== null && (
        <DeepestFailure key={player.session.view.value?.moment.agent} player={player} tick={failedAt} />
      )}
      {isEmpty && anytime?.standing !== "searching" && <p class="empty">There are no steps to take.</p>}
      {detail.engine === "pddl" ? (
        <Plan player={player} steps={detail.steps} />
      ) : (
        <Decomposition player={player} tasks={detail.tasks} />
      )}
    </>
  );
}

interface PickerProps {
  player: Player;
  agents: string[];
  selected: number;
}

function AgentPicker({ player, agents, selected }: PickerProps): JSX.Element {
  const options = useMemo(() => agents.map((name, agent) => <option value={agent}>{name}</option>), [agents]);
  if (agents.length === 1) return <strong class="agent">{agents[0]}</strong>;
  if (agents.length > FEW) {
    return (
      <select
        aria-label="Agent"
        value={selected}
        onChange={(event) => player.select(Number(event.currentTarget.value))}
      >
        {options}
      </select>
    );
  }
  return (
    <div class="segments" role="group" aria-label="Agent">
      {agents.map((name, agent) => (
        <button type="button" aria-pressed={agent === selected} onClick={() => player.select(agent)}>
          {name}
        </button>
      ))}
    </div>
  );
}
