// What the exercise's panel does to the run.

import { batch } from "@preact/signals";
import type { Link } from "../generated/Link";
import type { Scenario } from "../generated/Scenario";
import { newestFiles } from "../timeline/hot-edits";
import { prefersStillness } from "../timeline/player";
import type { Attempt } from "./attempt";

/** Plays a failure's scenario in the place of the user's, and pauses where it went wrong. */
export async function showFailure({ player, files, open }: Attempt, moment: Link): Promise<void> {
  const { session, layout } = player;
  const isTheirs = (name: string): boolean => {
    const [own, played] = [files.peek(), moment.scenario.files].map((all) =>
      all.find((it) => it.name === name),
    );
    return own?.text === played?.text;
  };
  batch(() => {
    player.tour.index.value = null;
    player.seek(0);
    session.divert(moment.scenario, { shared: open.peek().filter(isTheirs) });
    session.select(moment.agent);
    layout.file.value = open.peek()[0] ?? null;
  });
  // The run that was on show may be shorter than this one.
  const { seeks } = player;
  await session.questions.settled();
  if (player.seeks === seeks) player.seek(moment.tick ?? 0);
}

export function backToOwnRun({ player, open }: Attempt): void {
  if (!player.session.detour.peek()) return;
  batch(() => {
    player.seek(0);
    player.session.visit(player.session.kept);
    player.layout.file.value = open.peek()[0] ?? null;
  });
}

/** Each file that is in both changes in its editor, so that its history goes on. */
export async function replaceWork(attempt: Attempt, scenario: Scenario): Promise<void> {
  const { filesOf } = await import("../editors/documents");
  const { player } = attempt;
  backToOwnRun(attempt);
  for (const file of filesOf(player.session)) {
    const [text, now] = [
      newestFiles(scenario).find(({ name }) => name === file.name)?.text,
      file.text.peek(),
    ];
    if (text !== undefined && text !== now) file.change([{ from: 0, to: now.length, insert: text }]);
  }
  player.session.rearrange(scenario, attempt.open.peek()[0]);
  player.restart(!prefersStillness());
}
