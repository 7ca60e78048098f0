import { download, fileName } from "../app/download";
import { noticeOf, tell } from "../app/notices";
import type { Design } from "../generated/Design";
import { saveCsv } from "../reports/csv";
import type { Printout } from "../workers/arena-service";
import type { Arena } from "./arena";
import { leaveFor } from "./passage";
import type { Run } from "./run";
import { clerk } from "./steward";

const told = (error: unknown): void => tell([noticeOf(error)]);

/** `planarium tournament` plays the folder that this unpacks to. */
export async function downloadFiles(design: Design): Promise<void> {
  try {
    const [files, { zip }] = await Promise.all([
      clerk.ask(design, "tournamentFiles"),
      import("../app/files/zip"),
    ]);
    const folder = fileName(design.title);
    download(`${folder}.zip`, zip(folder, files, "tournament.toml"), "application/zip");
  } catch (error) {
    told(error);
  }
}

export async function downloadResults(run: Run, form: Printout): Promise<void> {
  try {
    const [text, name] = [
      await clerk.ask(run.design, "printResults", run.all, form),
      fileName(run.design.title),
    ];
    if (form === "json") download(`${name}.json`, text, "application/json");
    else saveCsv(`${name}-${form}.csv`, text);
  } catch (error) {
    told(error);
  }
}

/** Opens a game in the playground, unless the user has gone elsewhere by the time that it is ready. */
export async function watch(arena: Arena, run: Run, index: number): Promise<void> {
  const [{ address }, watched] = [arena, { index, scroll: scrollY }];
  arena.viewing.watched = watched;
  try {
    const scenario = await clerk.ask(run.design, "gameScenario", index);
    const game = await clerk.engines.call("toFragment", { scenario, tick: null, agent: 0 });
    if (location.hash === address && arena.viewing.watched === watched) leaveFor(game, address);
  } catch (error) {
    told(error);
  }
}
