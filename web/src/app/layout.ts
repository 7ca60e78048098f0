import { signal } from "@preact/signals";
import type { View } from "./view";

/** The parts of the view that change as the page is used. Panes read and write them, and stops set them. */
export class Layout {
  /** Those of an embed, or of Present. */
  readonly panes;
  readonly file;
  readonly tab;
  readonly isLarge;

  constructor(readonly opened: View) {
    this.panes = signal(opened.panes);
    this.file = signal(opened.file);
    this.tab = signal(opened.tab);
    this.isLarge = signal(opened.large);
  }
}
