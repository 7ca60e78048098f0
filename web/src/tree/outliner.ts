import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { OpenFile } from "../editors/documents";
import { ask, services } from "../editors/services";
import type { Edit } from "../generated/editing/Edit";
import type { Field } from "../generated/editing/Field";
import type { Place } from "../generated/editing/Place";
import type { Refusal } from "../generated/editing/Refusal";
import type { Tree } from "../generated/editing/Tree";
import type { Session } from "../timeline/session";
import { type Item, itemsOf, partOf } from "./items";

/** A text longer than this is read again only once typing has paused. */
const [LONG, PAUSE_MS] = [100_000, 500];

/** What is typed in a field and is not in the text yet. */
export interface Draft {
  typed: string;
  refusal: Refusal | null;
}

export type Drafts = Partial<Record<Field, Draft>>;

const OUTDATED: Refusal = {
  message: "the text has changed meanwhile",
  hint: "try again",
  field: null,
  extent: { from: 0, to: 0 },
};

/** The tree editor's state, which outlasts its tab. The text is the one source: the tree is read from it. */
export class Outliner {
  /** From the last text that was well formed. */
  readonly tree = signal<Tree>({ sfhrPlans: [], emergencies: [], plans: [], rules: [] });
  /** Why the text has no tree now. */
  readonly fault = signal<Refusal | null>(null);
  readonly items = computed(() => itemsOf(this.tree.value));
  /** The key of the row whose form is open. The visit changes with the row, though not with its name. */
  readonly opened = signal<{ key: string; visit: number } | null>(null);
  /** The row to bring into sight, and to focus if `takesFocus`. */
  readonly sought = signal<{ key: string; takesFocus: boolean } | null>(null);
  /** The plan that a new rule is being written for. */
  readonly addingTo = signal<number | null>(null);
  /** By the key of their row. */
  readonly drafts = signal<Partial<Record<string, Drafts>>>({});
  /** What the last action did, or why it could not. */
  readonly report = signal<string | Refusal>("");
  private read: string | null = null;
  private visits = 0;

  constructor(
    readonly session: Session,
    readonly file: OpenFile,
  ) {}

  /** Follows the text until the result is called. */
  follow(): () => void {
    return effect(() => {
      const text = this.file.text.value;
      if (services.value !== "ready") return;
      const waits = text.length > LONG && this.read !== null;
      const timer = waits ? setTimeout(() => this.refresh(), PAUSE_MS) : undefined;
      if (!waits) untracked(() => this.refresh());
      return () => clearTimeout(timer);
    });
  }

  find(key: string | undefined): Item | undefined {
    return this.items.peek().find((item) => item.key === key);
  }

  open(item: Item | null): void {
    batch(() => {
      this.addingTo.value = null;
      this.opened.value = item && { key: item.key, visit: ++this.visits };
    });
    if (item && this.read === this.file.text.peek()) this.file.show([item.node.extent]);
  }

  setDraft(key: string, field: Field, draft?: Draft): void {
    const all = this.drafts.peek();
    this.drafts.value = { ...all, [key]: { ...all[key], [field]: draft } };
  }

  /** Puts a field's draft into the text, or else keeps it with the reason. */
  commit(key: string, field: Field): void {
    const [item, typed] = [this.find(key), this.drafts.peek()[key]?.[field]?.typed];
    if (!item || typed === undefined) return;
    batch(() => {
      this.setDraft(key, field);
      const refusal = this.attempt({ set: { part: partOf(item), field, typed } }, "");
      if (refusal) this.setDraft(key, field, { typed, refusal });
    });
  }

  add(id: string, condition: string, does: string, place: Place): Refusal | null {
    return this.attempt({ add: { id, condition, does, place } }, "Added the rule.");
  }

  /** For an edit without a field of its own to show a refusal. */
  perform(edit: Edit | null, done: string): boolean {
    const refusal = edit && this.attempt(edit, done);
    if (refusal) this.report.value = refusal;
    return edit !== null && !refusal;
  }

  remove(item: Item): void {
    const items = this.items.peek();
    const previous = items[items.indexOf(item) - 1];
    if (this.perform({ remove: { rule: item.index } }, `Removed \`${item.node.name}\`.`) && previous)
      this.sought.value = { key: previous.key, takesFocus: true };
  }

  travel(way: "undo" | "redo"): void {
    batch(() => {
      this.file[way]();
      this.refresh();
      this.report.value = "";
    });
  }

  private attempt(edit: Edit, done: string): Refusal | null {
    const text = this.file.text.peek();
    // The edit's numbers count in the tree on show.
    const answer = text === this.read ? ask(this.session, (sfhrp) => sfhrp.edit(text, edit)) : null;
    if (!answer || "message" in answer) return answer ?? OUTDATED;
    const opened = this.find(this.opened.peek()?.key);
    const subject = "move" in edit ? edit.move.rule : "wrap" in edit ? edit.wrap.rule : null;
    batch(() => {
      if (answer.changes.length > 0) this.file.change(answer.changes);
      this.refresh(opened?.kind === "rule" && opened.index === subject ? answer.rule : null);
      this.report.value = answer.changes.length > 0 ? [done, ...answer.notes].join(" ").trim() : "";
      const rule = this.items.peek().find(({ kind, index }) => kind === "rule" && index === answer.rule);
      if (rule) this.sought.value = { key: rule.key, takesFocus: rule.key !== this.opened.peek()?.key };
    });
    return null;
  }

  /** `moved` is the open rule's new number, if it has one. */
  private refresh(moved: number | null = null): void {
    const text = this.file.text.peek();
    const answer = text === this.read ? null : ask(this.session, (sfhrp) => sfhrp.tree(text));
    if (!answer) return;
    const [opened, count] = [this.opened.peek(), this.items.peek().length];
    const old = this.find(opened?.key);
    this.read = text;
    batch(() => {
      this.fault.value = "message" in answer ? answer : null;
      if ("message" in answer) return;
      this.tree.value = answer;
      if (!opened || !old || (moved === null && this.find(old.key))) return;
      // Its name has changed, or it is gone.
      const isKept = moved !== null || count === this.items.peek().length;
      const now = this.items
        .peek()
        .find(({ kind, index }) => isKept && kind === old.kind && index === (moved ?? old.index));
      const { [old.key]: drafts, ...others } = this.drafts.peek();
      this.opened.value = now ? { ...opened, key: now.key } : null;
      this.drafts.value = now ? { ...others, [now.key]: drafts } : others;
    });
  }
}
