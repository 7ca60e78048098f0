import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../generated/editing/Refusal";
import { topOf } from "./moves";
import type { Outliner } from "./outliner";
import { Said } from "./Said";
import { TextField } from "./TextField";

const FIELDS = ["id", "condition", "does"] as const;
const PLACEHOLDERS = { id: "optional", condition: "always", does: "actions, plan ID, success or fail" };
/** Its drafts are kept as a row's are, so that closing the tab loses nothing. */
const KEY = "new";

/** The rule goes in whole, in one edit, because a running agent may take it up at once. */
export function AddForm({ outliner, plan }: { outliner: Outliner; plan: number }): JSX.Element {
  const [tree, drafts] = [outliner.tree.value, outliner.drafts.value[KEY]];
  const [id, form] = [useId(), useRef<HTMLFormElement>(null)];
  const [isAtTop, setAtTop] = useState(true);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const focus = (field: string): void => form.current?.querySelector<HTMLElement>(`[name=${field}]`)?.focus();
  useLayoutEffect(() => focus("id"), []);

  const typed = (field: (typeof FIELDS)[number]): string => drafts?.[field]?.typed ?? "";
  const close = (): void => {
    FIELDS.forEach((field) => outliner.setDraft(KEY, field));
    outliner.addingTo.value = null;
  };
  const submit = (event?: Event): void => {
    event?.preventDefault();
    const place = isAtTop ? topOf(tree, plan) : { plan, above: null };
    const refused = outliner.add(typed("id"), typed("condition"), typed("does"), place);
    setRefusal(refused);
    if (!refused) close();
    else if (refused.field) focus(refused.field);
  };
  return (
    <form ref={form} class="form adding" aria-label="New rule" onSubmit={submit}>
      {FIELDS.map((field, at) => (
        <TextField
          {...{ outliner, field }}
          value={typed(field)}
          placeholder={PLACEHOLDERS[field]}
          refusal={refusal?.field === field ? refusal : null}
          isDirty={typed(field) !== ""}
          onInput={(text) => {
            outliner.setDraft(KEY, field, { typed: text, refusal: null });
            if (refusal?.field === field) setRefusal(null);
          }}
          onEnter={() =>
            typed("does") === "" && field !== "does" ? focus(FIELDS[at + 1] ?? field) : submit()
          }
        />
      ))}
      <div class="entry">
        <label for={id}>At</label>
        <div class="place">
          <select id={id} onChange={({ currentTarget }) => setAtTop(currentTarget.selectedIndex === 0)}>
            <option>the top</option>
            <option>the bottom</option>
          </select>
          of
          <select
            aria-label="Plan"
            value={plan}
            onChange={({ currentTarget }) => (outliner.addingTo.value = currentTarget.selectedIndex)}
          >
            {tree.plans.map(({ name }, index) => (
              <option value={index}>{name}</option>
            ))}
          </select>
        </div>
      </div>
      {refusal?.field === null && (
        <p role="alert">
          <Said {...refusal} />
        </p>
      )}
      <div class="actions">
        <button type="submit" class="primary">
          Add
        </button>
        <button type="button" onClick={close}>
          Cancel
        </button>
      </div>
    </form>
  );
}
