import { OPENS } from "../app/opens";

/** The whole playground as one file, which opens this fragment. */
export async function pageOf(fragment: string, title: string): Promise<Blob> {
  const page = await singleFile();
  page.querySelector(`meta[name="${OPENS}"]`)?.remove();
  page.head.append(Object.assign(page.createElement("meta"), { name: OPENS, content: fragment }));
  page.title = title;
  return new Blob([`<!doctype html>\n${page.documentElement.outerHTML}`], { type: "text/html" });
}

async function singleFile(): Promise<Document> {
  if (import.meta.env.MODE === "single-file") return new DOMParser().parseFromString(asLoaded(), "text/html");
  const response = await fetch("planarium.html").catch(() => null);
  if (!response?.ok) throw new Error("The site's planarium.html could not be downloaded.");
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** This page, less what it has added to itself. A page on a disk cannot fetch its own file. */
function asLoaded(): string {
  const parts = document.head.querySelectorAll("meta, title, link, script, style[rel]");
  const head = [...parts].map((part) => part.outerHTML).join("\n");
  const notice = document.querySelector("noscript")?.outerHTML ?? "";
  return `<html lang="en"><head>${head}</head><body><div id="root"></div>${notice}</body></html>`;
}
