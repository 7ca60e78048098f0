import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { download } from "../app/download";
import { IconButton } from "../app/Icon";
import type { TrialStatus } from "../generated/TrialStatus";
import { LogChart, type Mark, type Point } from "../reports/LogChart";
import { FIGURES, nameOf, sorted } from "./columns";
import type { Lab } from "./lab";

const MARKS: Partial<Record<TrialStatus, Mark>> = {
  solved: "dot",
  "proved unsolvable": "square",
  "gave up": "arrow",
};
const LEGEND = { dot: "solved", square: "proved unsolvable", arrow: "gave up: it would take more" };
const EFFORTS = FIGURES.filter(({ chart }) => chart);

/** One measure of effort for every run that has it, in the table's order. */
export function Chart({ lab }: { lab: Lab }): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const figure = EFFORTS.find(({ heading }) => heading === lab.charted.value);
  const groups = new Map<string, Point[]>();
  for (const run of sorted(lab.runs.value, lab.order.value)) {
    const [value, mark] = [figure?.value(run) ?? null, MARKS[run.status]];
    if (!figure || value === null || !mark) continue;
    const [name, label] =
      lab.groupedBy.value === "problem" ? [run.problem, nameOf(run)] : [nameOf(run), run.problem];
    groups.set(name, [...(groups.get(name) ?? []), { label, value, mark, text: figure.text(value) }]);
  }
  const save = (): void => {
    if (svg.current)
      download("experiment.svg", new XMLSerializer().serializeToString(svg.current), "image/svg+xml");
  };
  return (
    <>
      <div class="charting">
        <select
          aria-label="Measure"
          value={lab.charted.value}
          onChange={({ currentTarget }) => (lab.charted.value = currentTarget.value)}
        >
          {EFFORTS.map(({ heading, chart }) => (
            <option value={heading}>{chart}</option>
          ))}
        </select>
        <select
          aria-label="Grouping"
          value={lab.groupedBy.value}
          onChange={({ currentTarget }) =>
            (lab.groupedBy.value = currentTarget.value === "search" ? "search" : "problem")
          }
        >
          <option value="problem">By problem</option>
          <option value="search">By search</option>
        </select>
        <IconButton
          icon="download"
          label="Save as SVG"
          labelled
          disabled={groups.size === 0}
          onClick={save}
        />
      </div>
      {groups.size === 0 ? (
        <p class="hint">No run has this figure.</p>
      ) : (
        <LogChart
          title={figure?.chart ?? ""}
          groups={[...groups].map(([name, points]) => ({ name, points }))}
          legend={LEGEND}
          svgRef={svg}
        />
      )}
    </>
  );
}
