import type { Signal } from "@preact/signals";
import type { Diagnostic } from "../generated/Diagnostic";
import type { Scenario } from "../generated/Scenario";
import type { Source } from "../generated/Source";
import { engines } from "../workers/engines";

/** In characters. Opening a longer scenario at each keystroke would hold up the next one's diagnostics. */
const LONG = 30_000;
/** A long one is opened once typing has paused for this long. */
const PAUSE_MS = 300;

/** Holds the newest text until the worker opens it. A long one is only checked while it is being typed. */
export class Inbox {
  /** The files of the long edit whose diagnostics are on show. */
  private diagnosed: Source[] | null = null;
  private endPause: (() => void) | undefined;

  constructor(
    public unopened: Scenario | null,
    private readonly diagnostics: Signal<Diagnostic[]>,
  ) {}

  /** Whether what waits is long, and not checked yet. */
  get isLong(): boolean {
    const files = this.unopened?.files ?? [];
    return files !== this.diagnosed && files.reduce((sum, { text }) => sum + text.length, 0) > LONG;
  }

  /** It ends after the pause, or at a newer edit. */
  async diagnose(scenario: Scenario): Promise<void> {
    this.diagnosed = scenario.files;
    const diagnostics = await engines.call("diagnose", scenario);
    if (this.unopened?.files !== scenario.files) return;
    this.diagnostics.value = diagnostics;
    if (diagnostics.some(({ severity }) => severity === "error")) this.unopened = null;
    else
      await new Promise<void>((resolve) => {
        this.endPause = resolve;
        setTimeout(resolve, PAUSE_MS);
      });
  }

  /** Ends the pause if what was checked is no longer what waits. */
  hurry(): void {
    if (this.unopened?.files !== this.diagnosed) this.endPause?.();
  }

  /** Drops a long edit that is being checked, so that it is not opened after all. False if there is none. */
  cancel(): boolean {
    if (this.unopened?.files !== this.diagnosed) return false;
    this.unopened = null;
    return true;
  }
}
