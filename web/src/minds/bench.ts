import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Diagnostic } from "../generated/Diagnostic";
import type { NamedMind } from "../generated/NamedMind";
import type { Roster } from "../generated/Roster";
import { newestFiles } from "../timeline/hot-edits";
import type { Session } from "../timeline/session";
import { engines } from "../workers/engines";
import { rosterOf } from "./roster";

export const benchedMinds = (roster: Roster | null): NamedMind[] =>
  roster?.minds.filter(({ name }) => roster.seats.every(({ mind }) => mind !== name)) ?? [];

const known = new WeakMap<Session, ReadonlySignal<Diagnostic[]>>();

/** The run's diagnostics, and then those of the benched minds, which the run does not read. */
export function diagnosticsOf(session: Session): ReadonlySignal<Diagnostic[]> {
  const all = known.get(session) ?? follow(session);
  known.set(session, all);
  return all;
}

function follow(session: Session): ReadonlySignal<Diagnostic[]> {
  const [roster, benched] = [rosterOf(session), signal<Diagnostic[]>([])];
  // Typing in a file that no benched mind names asks nothing.
  const texts = computed(() => {
    const names = benchedMinds(roster.value).flatMap(({ sources }) => sources);
    const files = newestFiles(session.scenario.value);
    return (
      roster.value && JSON.stringify(files.filter(({ name }, index) => index === 0 || names.includes(name)))
    );
  });
  let [checked, isAsking]: [string | null, boolean] = [null, false];
  const ask = async (): Promise<void> => {
    isAsking = true;
    while (checked !== texts.peek()) {
      checked = texts.peek();
      const found =
        checked === null ? [] : await engines.call("diagnoseBench", session.scenario.peek()).catch(() => []);
      if (checked === texts.peek() && found.length + benched.peek().length > 0) benched.value = found;
    }
    isAsking = false;
  };
  effect(() => void (texts.value !== checked && !isAsking && untracked(ask)));
  return computed(() => {
    // A file may serve two minds, and one that has just left the bench is in both lists for a moment.
    const own = session.diagnostics.value;
    const key = ({ message, location }: Diagnostic): string =>
      `${location?.file}:${location?.from} ${message}`;
    return [...own, ...benched.value.filter((each) => own.every((other) => key(other) !== key(each)))];
  });
}
