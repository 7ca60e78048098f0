import { signal } from "@preact/signals";
import { noticeOf } from "../app/notices";
import type { ArenaEntry } from "../generated/ArenaEntry";
import type { ArenaOutlook } from "../generated/ArenaOutlook";
import type { Design } from "../generated/Design";
import type { Diagnostic } from "../generated/Diagnostic";
import type { Form } from "./form";
import { clerk } from "./steward";

/** The list is drawn anew no more often than this while a class is being checked. */
const SHOW_MS = 250;

const failure = (error: unknown): Diagnostic => ({ ...noticeOf(error), severity: "error", location: null });

/** Checks a set-up as it changes. An entry is read again only for other maps, so ticking is quick in any class. */
export class Checker {
  readonly outlook = signal<ArenaOutlook | null>(null);
  /** What is wrong with each entry that has been checked, ticked or not. */
  readonly found = signal<ReadonlyMap<ArenaEntry, Diagnostic[]>>(new Map());
  readonly isBusy = signal(false);
  /** Ends when the last set-up that was given has been checked, or a newer one has overtaken it. */
  settled = Promise.resolve();

  private known = new Map<ArenaEntry, Diagnostic[]>();
  private maps = "";
  private latest: Form | null = null;

  check(form: Form, design: Design): void {
    [this.latest, this.isBusy.value] = [form, true];
    this.settled = this.settled.then(() => (form === this.latest ? this.review(form, design) : undefined));
  }

  /** Those that are ticked and have errors. */
  broken({ contestants }: Form): Form["contestants"] {
    const found = this.found.value;
    return contestants.filter(
      ({ item, isIn }) => isIn && found.get(item)?.some((it) => it.severity === "error"),
    );
  }

  private async review(form: Form, design: Design): Promise<void> {
    const outlook = await clerk.ask(design, "outlook").catch((error: unknown) => {
      const faults = [{ entry: null, map: null, key: null, diagnostic: failure(error) }];
      return { pairs: 0, games: 0, fingerprint: "", faults };
    });
    if (form !== this.latest) return;
    this.outlook.value = outlook;
    const maps = JSON.stringify(design.maps);
    if (maps !== this.maps) [this.maps, this.known] = [maps, new Map<ArenaEntry, Diagnostic[]>()];
    let shown = performance.now();
    for (const { item, isIn } of outlook.faults.length > 0 ? [] : form.contestants) {
      if (form !== this.latest) return;
      if (!isIn || this.known.has(item)) continue;
      const faults = await clerk
        .ask(design, "faultsOf", item)
        .catch((error: unknown) => [{ diagnostic: failure(error) }]);
      this.known.set(
        item,
        faults.map(({ diagnostic }) => diagnostic),
      );
      if (performance.now() - shown > SHOW_MS)
        [shown, this.found.value] = [performance.now(), new Map(this.known)];
    }
    this.found.value = new Map(this.known);
    if (form === this.latest) this.isBusy.value = false;
  }
}
