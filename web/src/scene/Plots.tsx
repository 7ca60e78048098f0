import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../app/Icon";
import { formatTick as formatCount } from "../timeline/format";
import type { Exploration } from "./exploration";
import { PlotFigure } from "./PlotFigure";
import "./plots.css";

const COUNTS = [20, 100, 1000, 10_000];

const seeds = signal(100);

interface Props {
  exploration: Exploration;
  isScripted: boolean;
}

export function Plots({ exploration, isScripted }: Props): JSX.Element {
  const [tree, trouble] = [exploration.tree.value, exploration.trouble.value];
  const isOutdated = tree !== null && exploration.isOutdated.value;
  const warnings = [
    trouble,
    isOutdated && "The scene has changed since these were played. Explore it again.",
    isScripted && "Every seed plays the same script, until that breaks.",
  ];
  return (
    <>
      <Controls exploration={exploration} />
      {warnings.filter(Boolean).map((warning) => (
        <p class="notice">
          <Icon name="warning" /> {warning}
        </p>
      ))}
      {tree && tree.runs > 0 ? (
        <PlotFigure exploration={exploration} tree={tree} />
      ) : (
        <p class="empty">
          Chance decides who is quicker and who wins a fight, so each seed may tell another story. Play many,
          and see where their plots part. Click one to watch it.
        </p>
      )}
    </>
  );
}

function Controls({ exploration }: { exploration: Exploration }): JSX.Element {
  const progress = exploration.progress.value;
  return (
    <div class="exploring">
      <button
        type="button"
        class="primary"
        onClick={() => (progress ? exploration.stop() : void exploration.run(seeds.value))}
      >
        {progress ? "Stop" : "Explore"}
      </button>
      {progress ? (
        <>
          <progress aria-label="Seeds played" value={progress.done} max={progress.of} />
          <span>
            {formatCount(progress.done)} of {formatCount(progress.of)}
          </span>
        </>
      ) : (
        <select
          aria-label="How many seeds"
          value={seeds.value}
          onChange={(event) => (seeds.value = Number(event.currentTarget.value))}
        >
          {COUNTS.map((count) => (
            <option value={count}>{formatCount(count)} seeds</option>
          ))}
        </select>
      )}
    </div>
  );
}
