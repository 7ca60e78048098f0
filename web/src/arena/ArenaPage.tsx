import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Intake } from "../app/files/Intake";
import type { Brought } from "../app/files/reading";
import { Header } from "../app/Header";
import { Tabs } from "../app/Tabs";
import { type Arena, type Tab, TABS } from "./arena";
import { bringTo, MOST_FILES } from "./bringing";
import { wayBack } from "./passage";
import { Report } from "./report/Report";
import { RunButton, RunState } from "./Running";
import { Setup } from "./setup/Setup";
import "./arena.css";

export { arenaAt } from "./opening";

export function ArenaPage({ arena }: { arena: Arena }): JSX.Element {
  const [run, tab] = [arena.run.value, arena.tab.value];
  const { title, summary } = run && tab !== "set-up" ? run.design : arena.design.value;
  useLayoutEffect(() => void (document.title = `${title} · Planarium`), [title]);
  useSignalEffect(() => {
    const { address } = arena;
    // The user may have left by the time that this runs.
    if (location.hash.startsWith("#tournament")) history.replaceState(null, "", address);
  });
  useLayoutEffect(() => {
    if (tab !== "games") scrollTo(0, 0);
    // The games go on while one of them is watched, but not unseen behind any other page.
    return () => {
      if (wayBack() === null) arena.run.peek()?.cancel();
    };
  }, []);
  const taker = {
    take: (files: Brought[] | Promise<Brought[]>) => void bringTo(arena, files),
    mostFiles: MOST_FILES,
    invitation: "Drop minds to enter them, or a tournament or its results to open it.",
  };
  return (
    <div class="arena">
      <Header>
        <span class="place">Tournaments</span>
      </Header>
      <main>
        <div class="masthead">
          <div>
            <h1>{title}</h1>
            {summary && <p class="aside">{summary}</p>}
          </div>
          <RunButton arena={arena} />
        </div>
        <RunState arena={arena} />
        {run && (
          <Tabs
            label="Tournament"
            tabs={Object.entries(TABS).map(([id, content]) => ({ id: id as Tab, content }))}
            selected={tab}
            onSelect={(id) => (arena.tab.value = id)}
          />
        )}
        {run && tab !== "set-up" ? <Report arena={arena} run={run} /> : <Setup arena={arena} />}
      </main>
      <Intake taker={taker} />
    </div>
  );
}
