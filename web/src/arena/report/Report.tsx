import type { JSX } from "preact";
import type { Arena } from "../arena";
import type { Run } from "../run";
import { Charts } from "./Charts";
import { Downloads } from "./Downloads";
import { Filters } from "./Filters";
import { Games } from "./Games";
import { Glossary } from "./Glossary";
import { Pairs } from "./Pairs";
import { Paper } from "./Paper";
import { Standings } from "./Standings";
import "./report.css";

export function Report({ arena, run }: { arena: Arena; run: Run }): JSX.Element {
  const [results, tab, { viewing }] = [run.results.value, arena.tab.value, arena];
  if (!results || (tab === "games" ? results.games.length : results.report.counted) === 0)
    return (
      <p class="panel empty aside">
        {results ? "The report begins when a pair has played from both sides." : "Making the report…"}
      </p>
    );
  const { report, games } = results;
  const section = viewing.section(report);
  const pairs = section.pairs.filter(({ sides }) =>
    ["", ...sides.map((it) => it.entry)].includes(viewing.entry.value),
  );
  return (
    <>
      <div class="toolbar">
        <Filters design={run.design} viewing={viewing} ofGames={tab === "games"} />
        <Downloads run={run} />
      </div>
      {tab === "findings" && (
        <>
          <Standings design={run.design} standings={section.standings} viewing={viewing} />
          <Pairs arena={arena} pairs={pairs} />
          <Paper pairs={pairs} />
          <Glossary />
        </>
      )}
      {tab === "charts" && <Charts report={report} pairs={pairs} viewing={viewing} />}
      {tab === "games" && <Games arena={arena} run={run} games={games} />}
    </>
  );
}
