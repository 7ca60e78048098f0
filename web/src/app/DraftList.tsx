import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { draftAddress } from "./address";
import { listDrafts, writeDraft } from "./drafts";

/** A deleted draft stays in the list until the page is left, so that it can be put back. */
export function DraftList(): JSX.Element | null {
  const [drafts] = useState(listDrafts);
  const [deleted, setDeleted] = useState<string[]>([]);
  if (drafts.length === 0) return null;
  return (
    <section>
      <h2>Your work, saved in this browser</h2>
      <ul class="drafts">
        {drafts.map(([key, draft]) => {
          const isDeleted = deleted.includes(key);
          const toggle = (): void => {
            if (!writeDraft(key, isDeleted ? draft : null)) return;
            setDeleted(isDeleted ? deleted.filter((each) => each !== key) : [...deleted, key]);
          };
          return (
            <li key={key}>
              {isDeleted ? (
                <del>{draft.title}</del>
              ) : (
                <a href={draftAddress(key, draft.scenario)}>{draft.title}</a>
              )}
              <time>
                {new Date(draft.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
              </time>
              <button type="button" class="outlined" onClick={toggle}>
                {isDeleted ? "Undo" : "Delete"}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
