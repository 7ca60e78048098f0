import { afterDownload } from "../embed/host/sandbox";

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(new Blob([content], { type })), download: name });
  link.click();
  afterDownload(name, content);
  // The browser reads it a little later.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A title as the name of a file, without an extension. */
export const fileName = (title: string): string =>
  (
    title
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? ["scenario"]
  )
    .join("-")
    .slice(0, 60);
