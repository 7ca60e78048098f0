import { signal } from "@preact/signals";
import { type Pane, PANES, type View } from "./view";

/** The parts of the view that change as the page is used. Panes read and write them, and stops set them. */
export class Layout {
  /** Those that a stop or the presenter has chosen. Empty for the usual ones. */
  readonly panes = signal<Pane[]>([]);
  readonly isPresenting = signal(false);
  /** The file that was picked, until the editor next follows the lit lines. */
  readonly file;
  readonly tab;
  readonly isLarge;
  /** The minds that play side by side, in place of the panes. Empty for none. */
  readonly compared;
  /** The SF-HRP plan and rule that are picked. */
  readonly plan = signal<string | null>(null);
  readonly rule = signal<string | null>(null);

  constructor(readonly opened: View) {
    this.file = signal(opened.file);
    this.tab = signal(opened.tab);
    this.isLarge = signal(opened.large);
    this.compared = signal(opened.compared);
  }

  get isEmbed(): boolean {
    return this.opened.panes !== null;
  }

  /** The panes of an embed or of Present. A stop chooses only among those that an embed offers. */
  get shown(): Pane[] {
    const offered = this.opened.panes;
    const chosen = (offered ?? PANES).filter((pane) => this.panes.value.includes(pane));
    return chosen.length > 0 ? chosen : (offered ?? ["stage", "inspector"]);
  }
}
