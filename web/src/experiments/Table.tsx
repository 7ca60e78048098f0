import type { JSX } from "preact";
import { Icon, type IconName } from "../app/Icon";
import { withCode } from "../app/Told";
import type { TrialStatus } from "../generated/TrialStatus";
import { COLUMNS, FIGURES, NAMES, nameOf, sorted } from "./columns";
import type { Lab, Run } from "./lab";

const ICONS: Record<TrialStatus, IconName> = {
  solved: "check",
  "proved unsolvable": "close",
  "gave up": "pause",
  "not applicable": "minus",
  error: "warning",
};

export function Table({ lab, onOpen }: { lab: Lab; onOpen: (run: Run) => void }): JSX.Element {
  const order = lab.order.value;
  /** Upwards, then downwards, then as they were run. */
  const sort = (column: string): void => {
    const sign = order?.column === column ? order.sign : null;
    lab.order.value = sign === -1 ? null : { column, sign: sign ? -1 : 1 };
  };
  return (
    <table aria-label="Runs">
      <thead>
        <tr>
          {COLUMNS.map(({ heading }, place) => {
            const sign = order?.column === heading ? order.sign : null;
            return (
              <th
                scope="col"
                class={place < NAMES.length ? "" : "figure"}
                aria-sort={sign ? (sign > 0 ? "ascending" : "descending") : undefined}
              >
                <button type="button" title="Sort" onClick={() => sort(heading)}>
                  {heading}
                  {sign && <Icon name={sign > 0 ? "up" : "down"} />}
                </button>
              </th>
            );
          })}
        </tr>
      </thead>
      {sorted(lab.runs.value, order).map((run) => (
        <Row key={`${run.problem} ${nameOf(run)}`} run={run} onOpen={onOpen} />
      ))}
    </table>
  );
}

function Row({ run, onOpen }: { run: Run; onOpen: (run: Run) => void }): JSX.Element {
  const { problem, search, heuristic, status, note } = run;
  const hasRun = status !== "not applicable" && status !== "error";
  const remark = (columns: number): JSX.Element => (
    <td class="note" colSpan={columns}>
      {withCode(note ?? "")}
    </td>
  );
  // The button is for the keyboard. Its click reaches the row.
  return (
    <tbody class={hasRun ? "opens" : ""} onClick={() => hasRun && onOpen(run)}>
      <tr>
        <td class="problem" title={problem}>
          {problem}
        </td>
        <th scope="row">
          {hasRun ? (
            <button type="button" class="link" title={`See ${nameOf(run)} on ${problem} in the debugger`}>
              <code>{search}</code>
            </button>
          ) : (
            <code>{search}</code>
          )}
        </th>
        <td>
          <code>{heuristic}</code>
        </td>
        <td>
          <span class="verdict" data-status={status}>
            <Icon name={ICONS[status]} /> {status}
          </span>
        </td>
        {hasRun
          ? FIGURES.map(({ value, text }) => {
              const figure = value(run);
              return <td class="figure">{figure === null ? "–" : text(figure)}</td>;
            })
          : remark(FIGURES.length)}
      </tr>
      {hasRun && note && (
        <tr>
          <td colSpan={NAMES.length - 1} />
          {remark(FIGURES.length + 1)}
        </tr>
      )}
    </tbody>
  );
}
