import { signal } from "@preact/signals";
import type { ArenaReport } from "../generated/ArenaReport";
import type { ArenaSection } from "../generated/ArenaSection";

/** How a report is being looked at. It outlives the page, so that watching a game loses nothing. */
export class Viewing {
  /** In each of these, an empty text is all. */
  readonly entry = signal("");
  readonly opponent = signal("");
  readonly map = signal("");
  readonly speed = signal("");
  readonly outcome = signal("");
  readonly order = signal("");
  readonly measure = signal("Points");
  readonly pages = { standings: signal(0), pairs: signal(0), games: signal(0) };
  /** The game that was last watched, and how far the page was scrolled then. */
  watched: { index: number; scroll: number | null } | null = null;

  /** The report has none for a map and a speed together. */
  section(report: ArenaReport): ArenaSection {
    return (
      report.byMap.find(({ name }) => name === this.map.value) ??
      report.bySpeed.find(({ name }) => name === this.speed.value) ??
      report.overall
    );
  }

  toFirstPages(): void {
    for (const page of Object.values(this.pages)) page.value = 0;
  }
}
