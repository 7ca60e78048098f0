// What a lecturer takes away from the marking.

import { strToU8, zipSync } from "fflate";
import { download, fileName } from "../../app/download";
import type { Marks } from "../../generated/Marks";
import { publicPage } from "../../share/public-address";
import { engines } from "../../workers/engines";
import type { Batch } from "./marking";

/** Beyond ASCII, a mark at the start tells Excel that it is UTF-8. */
export async function downloadMarks({ exercise, outline }: Batch, marks: Marks[]): Promise<void> {
  const text = await engines.call("marksCsv", exercise, marks, publicPage.peek());
  download(
    `${fileName(outline.title)}-marks.csv`,
    /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text,
    "text/csv",
  );
}

export async function downloadFeedback({ exercise, outline }: Batch, marks: Marks[]): Promise<void> {
  const pages = new Map<string, Uint8Array>();
  for (const each of marks) {
    const stem = fileName(each.student);
    let name = `${stem}.html`;
    for (let copy = 2; pages.has(name); copy++) name = `${stem}-${copy}.html`;
    pages.set(name, strToU8(await engines.call("feedbackPage", exercise, each, publicPage.peek())));
  }
  const zip = new Uint8Array(zipSync(Object.fromEntries(pages)));
  download(`${fileName(outline.title)}-feedback.zip`, zip, "application/zip");
}
