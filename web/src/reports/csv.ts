import { download } from "../app/download";
import { engines } from "../workers/engines";

/** Text is quoted and guarded, so that no spreadsheet takes it for a formula. Null is an empty cell. */
export type Cell = string | number | null;

/** The first row should be the headings. */
export async function downloadCsv(name: string, rows: Cell[][]): Promise<void> {
  saveCsv(name, await engines.call("toCsv", rows));
}

/** Beyond ASCII, a mark at the start tells Excel that it is UTF-8. */
export function saveCsv(name: string, text: string): void {
  download(name, /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text, "text/csv");
}
