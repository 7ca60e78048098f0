// The services' words as elements, for the parts of an editor that Preact does not draw.

import type { Suggestion } from "../generated/editing/Suggestion";

/** Messages put names between backticks. */
export function prose(tag: string, text: string): HTMLElement {
  const dom = document.createElement(tag);
  dom.append(...text.split("`").map((part, index) => (index % 2 === 1 ? plain("code", part) : part)));
  return dom;
}

function plain(tag: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

export function card({ kind, usage, help, notes }: Suggestion): HTMLElement {
  const dom = Object.assign(document.createElement("div"), { className: "cm-about" });
  dom.append(plain("code", usage), plain("small", kind));
  if (help) dom.append(prose("p", help));
  dom.append(...notes.map((note) => Object.assign(prose("p", note), { className: "note" })));
  return dom;
}
