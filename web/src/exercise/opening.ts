import type { Opening } from "../app/address";
import { readDraft } from "../app/drafts";
import { engines } from "../workers/engines";
import { refusal } from "../workers/refusal";
import { draftOfExercise } from "./sheet";

/** The student's work on a bundled exercise, or else its handout. An embed never reads the library. */
export async function openExercise(id: string, isEmbed: boolean): Promise<Opening> {
  const draft = isEmbed ? null : draftOfExercise(id);
  const saved = draft === null ? null : readDraft(draft);
  if (saved) {
    const { scenario, title, began } = saved;
    return { link: { scenario, tick: null, agent: 0 }, draft, title, began, lacksDraft: false };
  }
  const found = (await engines.call("bundledExercises")).find((each) => each.id === id);
  if (!found) throw refusal(`there is no exercise \`${id}\``, "they are listed below the examples");
  const link = { scenario: await engines.call("exerciseHandout", found.scenario), tick: null, agent: 0 };
  return { link, draft, title: found.title, began: link, lacksDraft: false };
}
