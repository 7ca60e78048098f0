import type { JSX } from "preact";
import type { ArenaPair } from "../../generated/ArenaPair";
import type { ArenaReport } from "../../generated/ArenaReport";
import type { ArenaSection } from "../../generated/ArenaSection";
import type { ArenaStanding } from "../../generated/ArenaStanding";
import { IntervalChart } from "../../reports/IntervalChart";
import { LineChart, type Series } from "../../reports/LineChart";
import { MOST_SERIES } from "../../reports/marks";
import type { Viewing } from "../viewing";
import { count, percent } from "../words";
import { Figure } from "./Figure";
import { EFFORT, IDLE, type Measure, MEASURES, POINTS, REWARD, shares } from "./measures";

const MOST_ROWS = 20;

interface Props {
  report: ArenaReport;
  pairs: ArenaPair[];
  viewing: Viewing;
}

/** The best so many. The chosen one is among them, however it did. */
function best(all: ArenaStanding[], most: number, chosen: string): [ArenaStanding[], string] {
  const own = all.slice(most).filter(({ entry }) => entry === chosen);
  const note = `These are the first ${most - own.length} of ${count(all.length)}${own.length > 0 ? ", and the one that you chose." : ". Choose an entry to add it."}`;
  return [[...all.slice(0, most - own.length), ...own], all.length > most ? note : ""];
}

export function Charts({ report, pairs, viewing }: Props): JSX.Element {
  const section = viewing.section(report);
  const [standings, cut] = best(section.standings, MOST_ROWS, viewing.entry.value);
  const isSpeed = report.bySpeed.includes(section);
  const scope =
    section === report.overall ? "" : `: ${isSpeed ? `speed ${count(Number(section.name))}` : section.name}`;
  const byEntry = (measure: Measure, note: string): JSX.Element => {
    const rows = standings.map((it) => ({ label: it.entry, ...measure.of(it) }));
    const scale = measure.scale(rows.map(({ value }) => value));
    return (
      <Figure title={measure.title + scope} note={note}>
        {(width) => <IntervalChart title={measure.title} even={measure.even} {...{ width, rows, scale }} />}
      </Figure>
    );
  };
  const published = pairs.flatMap(({ sides: [one, other], published }) => {
    const [label, value] = [`${one.entry} v ${other.entry}`, one.wins / one.games];
    return published ? [{ label, value, text: percent(value), other: published.wins / 100 }] : [];
  });
  return (
    <>
      <div class="abreast">
        {byEntry(
          POINTS,
          `With 95% intervals. At the broken line, an entry wins as often as it loses. ${cut}`,
        )}
        {byEntry(REWARD, "What an entry scored in a game, by the world’s rules.")}
        {byEntry(IDLE, "A mind that thinks too slowly stands still while the world goes on.")}
        {byEntry(EFFORT, "What its thinking cost. Each line is ten times the one before.")}
      </div>
      <Trends report={report} viewing={viewing} />
      {published.length > 0 && (
        <Figure title="Games won, beside the paper" note="The share that the first of each pair won.">
          {(width) => (
            <IntervalChart
              title="Games won"
              width={width}
              rows={published}
              scale={shares()}
              legend={["Ours", "The paper’s"]}
            />
          )}
        </Figure>
      )}
    </>
  );
}

/** Whether the order holds on every map and at every speed. */
function Trends({ report, viewing }: Omit<Props, "pairs">): JSX.Element | null {
  const measure = MEASURES.find(({ name }) => name === viewing.measure.value) ?? POINTS;
  const [standings, cut] = best(report.overall.standings, MOST_SERIES, viewing.entry.value);
  const seriesOf = (sections: ArenaSection[]): Series[] =>
    standings.map(({ entry }) => ({
      name: entry,
      points: sections
        .map((it) => it.standings.find((own) => own.entry === entry))
        .map((it) => (it ? measure.of(it) : null)),
    }));
  const trends = [
    { by: "map", axis: "Map", sections: report.byMap, label: (name: string) => name },
    {
      by: "speed",
      axis: "Work units a tick",
      sections: report.bySpeed,
      label: (name: string) => count(Number(name)),
    },
  ].filter(({ sections }) => sections.length > 1);
  if (trends.length === 0) return null;
  // One scale for both, so that they can be compared.
  const all = trends.flatMap(({ sections }) => seriesOf(sections)).flatMap(({ points }) => points);
  const scale = measure.scale(all.flatMap((point) => point?.value ?? []));
  return (
    <>
      <div class="actions trends">
        <h2>Does it hold on every map, and at every speed?</h2>
        <div class="segments" role="group" aria-label="Measure">
          {MEASURES.map(({ name }) => (
            <button
              type="button"
              aria-pressed={name === measure.name}
              onClick={() => (viewing.measure.value = name)}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <div class="abreast">
        {trends.map(({ by, axis, sections, label }) => (
          <Figure title={`${measure.title}, by ${by}`} note={cut}>
            {(width) => (
              <LineChart
                title={measure.title}
                categories={sections.map(({ name }) => label(name))}
                series={seriesOf(sections)}
                even={measure.even}
                {...{ width, axis, scale }}
              />
            )}
          </Figure>
        ))}
      </div>
    </>
  );
}
