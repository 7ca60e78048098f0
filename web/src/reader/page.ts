// The script of each page of the manual. The words are there before it runs.

import { switchTheme } from "../app/theme";
import { enliven } from "./live";

export const site = new URL(document.querySelector<HTMLAnchorElement>("a.brand")?.href ?? location.href);

const article = document.querySelector("article");
if (article) enliven(article, site, location.href);
document.querySelector("#theme")?.addEventListener("click", () => {
  switchTheme();
  // A frame reads the theme as it opens.
  if (document.querySelector("planarium-scenario")) location.reload();
});
