import { computed, signal } from "@preact/signals";
import { noticeOf } from "../../../app/notices";
import type { HouseDraft } from "../../../generated/HouseDraft";
import type { HouseEdit } from "../../../generated/HouseEdit";
import type { Scenario } from "../../../generated/Scenario";
import type { SpyFrame } from "../../../generated/SpyFrame";
import type { SpyTool } from "../../../generated/SpyTool";
import { editOf } from "../../../timeline/hot-edits";
import type { Player } from "../../../timeline/player";
import { engines } from "../../../workers/engines";

/** The scenario follows once editing has paused for this long, so that planning never holds up a verdict. */
const PAUSE_MS = 1500;

/** A column and a row, which keep their numbers when the house grows to the left or upwards. */
export type Cell = [number, number];

export interface Draft extends HouseDraft {
  /** Its first column and row. */
  origin: Cell;
}

/** One sitting at the editor: the drafts that Rust has made, and which of them the scenario has. */
export class Drafting {
  private readonly drafts = signal<Draft[]>([]);
  private readonly index = signal(-1);
  readonly draft = computed(() => this.drafts.value[this.index.value]);
  readonly canUndo = computed(() => this.index.value > 0);
  readonly canRedo = computed(() => this.index.value < this.drafts.value.length - 1);
  /** What the last edit did, or why it did nothing. */
  readonly said = signal("");

  private readonly original: Scenario;
  private readonly tick: number;
  private readonly round: number;
  private turn = Promise.resolve();
  private timer: number | undefined;

  constructor(private readonly player: Player) {
    const { scenario, target, view } = player.session;
    [this.original, this.tick] = [scenario.peek(), target.peek()];
    this.round = (view.peek()?.moment.frame as SpyFrame).round;
    this.edit(() => "look");
  }

  use(tool: SpyTool, [column, row]: Cell): void {
    this.edit(([left, top]) => ({ use: [tool, [column - left, row - top]] }));
  }

  edit(make: (origin: Cell) => HouseEdit): void {
    this.inTurn(async () => {
      const last = this.draft.peek();
      const [text, [left, top]] = [
        last?.manifest ?? this.original.files[0]?.text ?? "",
        last?.origin ?? [0, 0],
      ];
      const next = await engines.call("editHouse", text, this.round, make([left, top]));
      this.said.value = next.said;
      if (next.manifest === last?.manifest) return;
      const origin: Cell = [left + next.shift[0], top + next.shift[1]];
      this.drafts.value = [...this.drafts.peek().slice(0, this.index.peek() + 1), { ...next, origin }];
      this.index.value++;
    });
  }

  /** Undoes with -1, and redoes with 1. */
  travel(by: -1 | 1): void {
    this.inTurn(() => {
      const [from, to] = [this.draft.peek(), this.drafts.peek()[this.index.peek() + by]];
      if (!from || !to) return;
      this.index.value += by;
      this.said.value = by < 0 ? `Undone: ${from.said}` : to.said;
    });
  }

  close(): void {
    void this.turn.then(() => this.hand());
  }

  /** Each edit starts from the one before, however fast they come. */
  private inTurn(work: () => Promise<void> | void): void {
    this.turn = this.turn
      .then(work)
      .catch((error: unknown) => {
        const { message, hint } = noticeOf(error);
        this.said.value = `${message.replaceAll("`", "")}: ${hint}.`;
      })
      .then(() => {
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => this.hand(), PAUSE_MS);
      });
  }

  /** Gives the scenario the house at once. False if it had that already. */
  hand(): boolean {
    clearTimeout(this.timer);
    const { player, original } = this;
    const [text, [manifest, ...sources]] = [this.draft.peek()?.manifest, original.files];
    if (!manifest || text === undefined || text === player.session.scenario.peek().files[0]?.text)
      return false;
    // A player's moves belong to the house that they were made in.
    const changed = {
      ...original,
      files: [{ ...manifest, text }, ...sources],
      inputs: original.inputs.filter(editOf),
    };
    player.session.rearrange(text === manifest.text ? original : changed);
    player.seek(text === manifest.text ? this.tick : 0);
    return true;
  }
}
