// A sandboxed frame refuses new tabs and downloads without a word, unless its host has allowed each.

import { isFramed } from "./sight";

/** Takes over a click on a link to a new tab. */
export function hearClick(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>("a[target=_blank]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const address = link.href;
  // With `noopener`, a refusal could not be told from success.
  const tab = open(address);
  if (tab) tab.opener = null;
  else void import("./Elsewhere").then(({ explainTab }) => explainTab(address));
}

/** A refused download cannot be noticed, but a frame without an origin is surely sandboxed. */
export function afterDownload(name: string, content: BlobPart): void {
  if (!isFramed || origin !== "null" || location.protocol === "file:") return;
  void import("./Elsewhere").then(({ explainDownload }) => explainDownload(name, content));
}
