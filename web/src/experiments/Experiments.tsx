import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../app/Dialog";
import { Chooser } from "../app/files/Chooser";
import { Icon, IconButton } from "../app/Icon";
import { type Notice, noticeOf, tell } from "../app/notices";
import { Fault } from "../app/Told";
import { counted } from "../app/words";
import type { SearchMenu } from "../generated/SearchMenu";
import { downloadCsv } from "../reports/csv";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";
import { Chart } from "./Chart";
import { nameOf, rowsOf, sorted } from "./columns";
import { type Lab, type Run, labFor } from "./lab";
import { addProblems, openRun } from "./problems";
import { Setup } from "./Setup";
import { Table } from "./Table";
import "./experiments.css";

interface Props {
  player: Player;
  /** Aborted when the scenario is closed. */
  life: AbortSignal;
  onClose: () => void;
}

/** Problems × searches × heuristics, as a table and a chart. */
export function Experiments({ player, life, onClose }: Props): JSX.Element {
  const [lab, scenario] = [labFor(life), player.session.scenario.value];
  const [offer, setOffer] = useState<{ problems: string[]; menu: SearchMenu } | null>(null);
  const [notices, setNotices] = useState<Notice[]>([]);
  const body = useRef<HTMLDivElement>(null);
  const fail = (error: unknown): void => setNotices([noticeOf(error)]);
  useEffect(() => {
    // Every search is offered, and the table says which cannot take a problem.
    const asked = [
      engines.call("listProblems", scenario),
      engines.call("listSearches", scenario, "", true),
    ] as const;
    Promise.all(asked).then(([{ names }, menu]) => setOffer({ problems: names, menu }), fail);
  }, [scenario.files]);

  const jobs = offer ? lab.plan(offer.problems, offer.menu) : [];
  const [runs, isRunning] = [lab.runs.value, lab.isRunning.value];
  const open = (run: Run): void => {
    body.current?.closest("dialog")?.close();
    openRun(player, run).catch((error: unknown) => tell([noticeOf(error)]));
  };
  return (
    <Dialog title="Experiments" onClose={onClose}>
      <div ref={body} class="experiments">
        <div class="choices">
          {offer && (
            <Setup lab={lab} {...offer}>
              <Chooser
                class="link add"
                onChoose={(files) => void addProblems(player, files).then(setNotices, fail)}
              >
                <Icon name="plus" /> Add problem files
              </Chooser>
            </Setup>
          )}
          <button
            type="button"
            class={isRunning ? "outlined" : "primary"}
            disabled={!isRunning && jobs.length === 0}
            onClick={() => (isRunning ? lab.cancel() : void lab.run(scenario, jobs))}
          >
            {isRunning ? "Cancel" : `Start ${counted(jobs.length, "run")}`}
          </button>
        </div>
        <div class="results">
          {notices.map((notice) => (
            <Fault notice={notice} />
          ))}
          {lab.isStale(scenario) && (
            <p class="notice">
              <Icon name="warning" /> The files have changed since these runs were made.
            </p>
          )}
          <div class="bar">
            <div class="segments" role="group" aria-label="View">
              {(["Table", "Chart"] as const).map((view) => (
                <button
                  type="button"
                  aria-pressed={lab.shows.value === view}
                  onClick={() => (lab.shows.value = view)}
                >
                  {view}
                </button>
              ))}
            </div>
            <Progress lab={lab} />
            <IconButton
              icon="download"
              label="Export CSV"
              labelled
              disabled={runs.length === 0}
              onClick={() =>
                void downloadCsv("experiment.csv", rowsOf(sorted(runs, lab.order.value))).catch(fail)
              }
            />
          </div>
          <div class="scrolls" role="group" aria-label="Results" tabIndex={0}>
            {runs.length === 0 ? (
              <p class="hint">
                Each ticked search runs on each ticked problem, and if it takes a heuristic, once with each.
                The figures are those of <code>planarium solve</code>.
              </p>
            ) : lab.shows.value === "Table" ? (
              <Table lab={lab} onOpen={open} />
            ) : (
              <Chart lab={lab} />
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}

/** Screen readers hear only the end, not each run. */
function Progress({ lab }: { lab: Lab }): JSX.Element {
  const [done, jobs] = [lab.runs.value.length, lab.jobs.value];
  const job = lab.isRunning.value ? jobs[done] : undefined;
  const ending =
    done < jobs.length
      ? `Cancelled after ${done} of ${counted(jobs.length, "run")}.`
      : `${counted(done, "run")}. Pick one to see its search.`;
  return (
    <p class="progress">
      {job && <progress aria-label="Progress" max={jobs.length} value={done} />}
      {job && (
        <span>
          {done + 1} of {jobs.length}: {nameOf(job)} on {job.problem}
        </span>
      )}
      <span role="status">{!job && jobs.length > 0 && ending}</span>
    </p>
  );
}
