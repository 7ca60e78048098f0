import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Roster } from "../generated/Roster";
import type { Seat } from "../generated/Seat";
import type { Session } from "../timeline/session";
import { engines } from "../workers/engines";

const rosters = new WeakMap<Session, ReadonlySignal<Roster | null>>();

/** That of the manifest as it is written, or of the last that could be read. Null if it offers no choice of minds. */
export function rosterOf(session: Session): ReadonlySignal<Roster | null> {
  const roster = rosters.get(session) ?? follow(session);
  rosters.set(session, roster);
  return roster;
}

function follow(session: Session): ReadonlySignal<Roster | null> {
  const roster = signal<Roster | null>(null);
  const manifest = computed(() => session.scenario.value.files[0]?.text);
  // A call is lost with a worker that is stopped.
  const isRunning = computed(() => session.view.value !== null && session.trouble.value === null);
  effect(() => {
    const [text] = [manifest.value, session.arrangement.value, isRunning.value];
    // Of the other files, only the names are read.
    const files = session.scenario
      .peek()
      .files.map(({ name }, index) => ({ name, text: (!index && text) || "" }));
    untracked(() => engines.call("listMinds", { origin: null, files, inputs: [] })).then(
      (read) => (roster.value = read.minds.length > 0 ? read : null),
      () => null,
    );
  });
  return roster;
}

/** The inspected agent's. */
export const seatOf = (session: Session, { seats }: Roster): Seat | undefined =>
  seats[session.view.value?.moment.agent ?? session.link.agent] ?? seats[0];
