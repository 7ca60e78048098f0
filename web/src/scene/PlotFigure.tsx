import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../app/Icon";
import { counted } from "../app/words";
import type { PlotBranch } from "../generated/PlotBranch";
import type { PlotTree } from "../generated/PlotTree";
import { formatTick as formatCount } from "../timeline/format";
import type { Exploration } from "./exploration";
import { ofTeam } from "./teams";

/** A branch with this share of the runs starts open. */
const COMMON = 0.25;

interface Fork extends PlotBranch {
  under: Fork[];
}

/** Rust lists them depth first. */
function nested(branches: PlotBranch[]): Fork[] {
  const levels: Fork[][] = [[]];
  for (const branch of branches) {
    const fork = { ...branch, under: [] };
    levels[branch.depth]?.push(fork);
    levels[branch.depth + 1] = fork.under;
  }
  return levels[0] ?? [];
}

const percent = (share: number): string => (share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`);

/** A limb is as thick as the root of its share, so that rare ones still show. */
const thickness = (share: number): string => `${(0.06 + 0.5 * Math.sqrt(share)).toFixed(3)}em`;

/** How the runs ended, and a tree that forks wherever their plots part. */
export function PlotFigure({ exploration, tree }: { exploration: Exploration; tree: PlotTree }): JSX.Element {
  const roots = useMemo(() => nested(tree.branches), [tree]);
  const opened = useSignal<Partial<Record<number, boolean>>>({});
  const limb = (fork: Fork, index: number, siblings: Fork[]): JSX.Element => {
    const { id, runs, under } = fork;
    const isOpen = opened.value[id] ?? runs >= COMMON * tree.runs;
    const after = siblings.slice(index + 1).reduce((sum, each) => sum + each.runs, 0);
    const style = {
      "--trunk": thickness((runs + after) / tree.runs),
      "--twig": thickness(runs / tree.runs),
      "--rest": after > 0 ? thickness(after / tree.runs) : "0em",
    };
    return (
      <li key={id} style={style}>
        <span class="limb" />
        <div class="fork">
          <Branch exploration={exploration} tree={tree} branch={fork} />
          {under.length > 0 && (
            <button
              type="button"
              class="knot"
              aria-expanded={isOpen}
              aria-label={`${under.length} ways on`}
              title={`${under.length} ways on`}
              onClick={() => (opened.value = { ...opened.value, [id]: !isOpen })}
            >
              <Icon name={isOpen ? "minus" : "plus"} />
            </button>
          )}
        </div>
        {isOpen && under.length > 0 && <ul>{under.map(limb)}</ul>}
      </li>
    );
  };
  return (
    <div class="plots" data-figure="Plots">
      <h2>
        {counted(tree.plots, "plot")} in {counted(tree.runs, "run")}
      </h2>
      <ul class="endings" aria-label="Endings">
        {tree.endings
          .toSorted((one, other) => other.runs - one.runs)
          .map(({ label, winner, runs }) => (
            <li style={ofTeam(winner)}>
              <span>{label}</span>
              <span class="gauge">
                <span style={{ width: `${(100 * runs) / tree.runs}%` }} />
              </span>
              <strong>{formatCount(runs)}</strong>
            </li>
          ))}
      </ul>
      <ul class="limbs" aria-label="Plots">
        {roots.map(limb)}
      </ul>
    </div>
  );
}

interface BranchProps {
  exploration: Exploration;
  tree: PlotTree;
  branch: Fork;
}

function Branch({ exploration, tree, branch }: BranchProps): JSX.Element {
  const { deeds, ending, runs, outcomes, seed } = branch;
  const tally = ending && tree.endings[ending[1]];
  const shares = tree.endings
    .map((each, index) => ({ ...each, runs: outcomes[index] ?? 0 }))
    .filter((each) => each.runs > 0)
    .toSorted((one, other) => (one.winner ?? Infinity) - (other.winner ?? Infinity));
  const ends = shares.map(({ label, runs }) => `${label}: ${formatCount(runs)}.`).join(" ");
  const watched = exploration.watched.value;
  const hasWatched = (fork: Fork): boolean => fork.seed === watched || fork.under.some(hasWatched);
  return (
    <button
      type="button"
      class="branch"
      title={`${ends} Click to watch ${ending ? "this plot" : "its commonest plot"}, with seed ${seed}.`}
      aria-current={watched !== null && hasWatched(branch)}
      onClick={() => void exploration.watch(seed)}
    >
      {deeds.map(([text, team]) => (
        <span class="beat" style={ofTeam(team)}>
          <Icon name="dot" />
          {text}
        </span>
      ))}
      {tally && (
        <span class="beat end" style={ofTeam(tally.winner)}>
          <Icon name="flag" />
          {tally.label}
        </span>
      )}
      <span class="often">
        <span class="gauge">
          {shares.map(({ winner, runs: own }) => (
            <span style={Object.assign(ofTeam(winner), { width: `${(100 * own) / runs}%` })} />
          ))}
        </span>
        <strong>{percent(runs / tree.runs)}</strong> {counted(runs, "run")}
      </span>
    </button>
  );
}
