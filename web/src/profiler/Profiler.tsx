import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../app/download";
import { Icon } from "../app/Icon";
import type { Profile } from "../generated/Profile";
import type { ProfileKind } from "../generated/ProfileKind";
import type { Symptom } from "../generated/Symptom";
import { formatTick } from "../timeline/format";
import type { Player } from "../timeline/player";
import type { Session } from "../timeline/session";
import { PhaseBars, Table } from "./Tables";
import "./profiler.css";

/** A run that is played past its end is profiled again each time that it has grown by this much. */
const GROWTH = 60;

/** Asks for slice after slice, until there is an answer or it is no longer wanted. */
async function complete<T>(
  ask: () => Promise<T | false | null>,
  isWanted = (): boolean => true,
): Promise<T | null> {
  while (isWanted()) {
    const answer = await ask();
    if (answer !== false) return answer;
  }
  return null;
}

function useProfile(session: Session): Profile | null {
  const profile = useSignal<Profile | null>(null);
  const outline = useComputed(() => session.view.value?.outline).value;
  const extent = useComputed(() => {
    const moment = session.view.value?.moment;
    return `${moment?.agent} ${Math.floor((moment?.length ?? 0) / GROWTH)}`;
  }).value;
  useEffect(() => {
    let isWanted = true;
    void complete(
      () => session.questions.ask("profile"),
      () => isWanted,
    ).then((answer) => isWanted && (profile.value = answer));
    return () => void (isWanted = false);
  }, [outline, extent, session.scenario.value]);
  return profile.value;
}

export function Profiler({ player }: { player: Player }): JSX.Element {
  const { session } = player;
  const profile = useProfile(session);
  if (!profile) return <p class="profiler empty">Playing the whole timeline…</p>;
  const rows = (kind: ProfileKind): Profile["rows"] => profile.rows.filter((row) => row.kind === kind);
  const unused = rows("rule").filter(({ first }) => first === null);
  const save = async (method: "exportCsv" | "exportTrace", ending: string, type: string): Promise<void> => {
    const text = await complete(() => session.questions.ask(method));
    if (text !== null) download(`${profile.agent}-${ending}`, text, type);
  };
  const shared = { player, total: profile.ticks };
  return (
    <div class="detail profiler scrolls" tabIndex={0} role="group" aria-label="Profile">
      <div class="scope">
        <span>Ticks 0 to {formatTick(profile.ticks)}</span>
        <button
          type="button"
          class="outlined"
          aria-label="Export CSV"
          onClick={() => void save("exportCsv", "profile.csv", "text/csv")}
        >
          <Icon name="into" /> CSV
        </button>
        <button
          type="button"
          class="outlined"
          aria-label="Export trace"
          title="For Chrome's and Perfetto's trace viewers"
          onClick={() => void save("exportTrace", "trace.json", "application/json")}
        >
          <Icon name="into" /> Trace
        </button>
      </div>
      {profile.warnings.map((symptom) => (
        <Warning player={player} symptom={symptom} />
      ))}
      {profile.warnings.length === 0 && (
        <p class="healthy">
          <Icon name="check" /> No dithering or stuck action was found.
        </p>
      )}
      <h2>Time in each phase</h2>
      <PhaseBars rows={rows("phase")} total={profile.ticks} />
      <h2>Rules {unused.length > 0 && <small>{unused.length} never ran</small>}</h2>
      <Table {...shared} rows={rows("rule")} headings={["Rule", "Active", "Starts"]} />
      <h2>Conditions</h2>
      <Table {...shared} rows={rows("condition")} headings={["Condition of", "True", "Flips"]} />
      <h2>Actions</h2>
      <Table {...shared} rows={rows("action")} headings={["Action", "Running", "Starts"]} />
    </div>
  );
}

function Warning({ player, symptom }: { player: Player; symptom: Symptom }): JSX.Element {
  const { kind, message, hint, from, episodes } = symptom;
  return (
    <div class="notice">
      <Icon name="warning" />
      <p>
        <strong>{kind === "stuck" ? "Stuck." : "Dithering."}</strong> {message} {hint}{" "}
        {episodes > 1 && `It happens ${episodes} times. `}
        <button type="button" class="link" onClick={() => player.seek(from)}>
          Go to tick {formatTick(from)}
        </button>
      </p>
    </div>
  );
}
