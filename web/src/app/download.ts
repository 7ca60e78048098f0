import { afterDownload } from "../embed/host/sandbox";

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(new Blob([content], { type })), download: name });
  link.click();
  afterDownload(name, content);
  // The browser reads it a little later.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
