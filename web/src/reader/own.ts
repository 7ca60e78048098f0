// The page that shows a lecturer's own lesson, from `#url=ADDRESS` or from a file.

import { enliven } from "./live";
import { render } from "./markdown";
import { site } from "./page";

const MOST_BYTES = 1 << 20;

function show(text: string, base: string): void {
  const resolve = (address: string): string =>
    address.startsWith("#") || !URL.canParse(address, base) ? address : new URL(address, base).href;
  const [{ title, html }, article] = [
    render(text, { resolve }),
    document.querySelector<HTMLElement>("#lesson"),
  ];
  if (!article) return;
  article.innerHTML = html;
  document.title = `${title} · Planarium`;
  document.querySelector("article")?.setAttribute("hidden", "");
  enliven(article, site, base);
}

async function open(name: string, read: () => Promise<Blob>, base: string): Promise<void> {
  try {
    const file = await read();
    if (file.size > MOST_BYTES) throw new Error("it is larger than 1 MiB");
    show(await file.text(), base);
  } catch (error) {
    const why =
      error instanceof TypeError
        ? "it cannot be reached, or its host does not allow this site to read it"
        : (error as Error).message;
    document.querySelector("#trouble")?.replaceChildren(`${name} cannot be opened: ${why}.`);
  }
}

function follow(): void {
  const url = new URLSearchParams(location.hash.slice(1)).get("url");
  if (url === null) return;
  const address = URL.canParse(url, site) ? new URL(url, site).href : url;
  const read = async (): Promise<Blob> => {
    if (!/^https?:/.test(address)) throw new Error("an address starts with http or https");
    const response = await fetch(address, { credentials: "same-origin" });
    if (!response.ok) throw new Error(`its host answers ${response.status}`);
    return response.blob();
  };
  void open(url, read, address);
}

addEventListener("hashchange", follow);
follow();
document.querySelector<HTMLInputElement>("#file")?.addEventListener("change", ({ currentTarget }) => {
  const file = (currentTarget as HTMLInputElement).files?.[0];
  if (file) void open(file.name, () => Promise.resolve(file), location.href);
});
// The address names the lesson, so a link within it must not replace that.
addEventListener("click", (event) => {
  const target = (event.target as Element)
    .closest("#lesson a[href^='#']:not([data-cue])")
    ?.getAttribute("href");
  if (!target) return;
  event.preventDefault();
  document.getElementById(target.slice(1))?.scrollIntoView();
});
