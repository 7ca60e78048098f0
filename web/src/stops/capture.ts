import { PANES } from "../app/view";
import { filesOf } from "../editors/documents";
import type { Lines } from "../generated/Lines";
import type { Stop } from "../generated/Stop";
import type { Player } from "../timeline/player";
import { engines } from "../workers/engines";

/** What is on show, as a stop. It keeps the caption and the panes of the one that it is to replace. */
export async function capture(player: Player, old?: Stop): Promise<Stop> {
  const { session, layout } = player;
  player.isPlaying.value = false;
  await session.questions.settled();
  const [view, inside, selected] = [session.view.peek(), player.inside.peek(), takeSelection(player)];
  const lines = selected ?? player.pointedAt.peek();
  const picked = session.scenario.peek().files.find(({ name }) => name === layout.file.peek());
  const agents = view?.outline.agents ?? [];
  const kept = old?.panes ?? [];
  // Lines that are pointed at are meant to be seen.
  const withSources = PANES.filter((pane) => kept.length === 0 || kept.includes(pane) || pane === "sources");
  const here = {
    caption: old?.caption ?? "",
    tick: session.target.peek(),
    step: inside && inside.index + 1,
    panes: layout.isPresenting.peek() ? layout.shown : selected ? withSources : kept,
    file: lines?.file ?? picked?.name ?? null,
    lines: lines && [lines.first, lines.last],
    agent: (agents.length > 1 ? agents[session.link.agent] : null) ?? null,
    tab: layout.tab.peek(),
    plan: layout.plan.peek(),
    rule: layout.rule.peek(),
    node: inside && player.stepper.look.picked,
    compare: layout.compared.peek(),
    large: inside !== null && layout.isLarge.peek(),
  } satisfies Partial<Stop>;
  if (selected) player.pointAt(selected);
  return { ...(await engines.call("setting", session.scenario.peek())), ...here };
}

/** The lines that are selected in the editor on show. It lets go of them, so that the next stop starts afresh. */
function takeSelection({ session }: Player): Lines | null {
  const file = filesOf(session).find(({ view }) => view.dom.offsetParent !== null);
  if (!file || file.view.state.selection.main.empty) return null;
  const { doc, selection } = file.view.state;
  const { from, to } = selection.main;
  file.view.dispatch({ selection: { anchor: from } });
  // A selection of whole lines ends at the start of the next.
  return { file: file.name, first: doc.lineAt(from).number, last: doc.lineAt(to - 1).number };
}
