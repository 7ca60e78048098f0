// Brings a rendered page's figures, predictions and exercises to life.

import "../embed/element/index";
import type { ScenarioElement } from "../embed/element/scenario";

/** `site` is the playground's address, and `base` that of the Markdown, which a figure's `url` is relative to. */
export function enliven(article: HTMLElement, site: URL, base: string): void {
  const address = (fields = ""): string => {
    const absolute = (_: string, key: string, url: string): string => {
      const file = URL.canParse(url, base) ? new URL(url, base).href : url;
      return key + file.replaceAll("&", "%26");
    };
    return `${site.href}#${fields.replace(/((?:^|&)url=)([^&]*)/, absolute)}`;
  };
  const figures = [...article.querySelectorAll<ScenarioElement>("planarium-scenario")];
  for (const figure of figures) {
    figure.title = figure.nextElementSibling?.textContent ?? "Figure";
    figure.setAttribute("src", address(figure.dataset.fields));
  }
  for (const link of article.querySelectorAll<HTMLAnchorElement>("a[data-fields]"))
    link.href = address(link.dataset.fields);
  for (const cue of article.querySelectorAll<HTMLElement>("[data-cue]")) {
    const press = (event: Event): void => {
      event.preventDefault();
      const shown = figures.filter((figure) => !figure.closest("[hidden]"));
      const isAbove = (it: Node): boolean =>
        (it.compareDocumentPosition(cue) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
      const figure = shown.findLast(isAbove) ?? shown[0];
      if (figure) steer(figure, cue.dataset.cue ?? "");
    };
    cue.addEventListener("click", press);
    cue.addEventListener("keydown", (event) => event.key === " " && press(event));
  }
  article.querySelectorAll(".predict").forEach(ask);
}

/** A tick or a stop keeps what the reader has changed. Any other field opens the figure afresh. */
function steer(figure: ScenarioElement, cue: string): void {
  const [, key, value] = /^(tick|stop)=(\d+)$/.exec(cue) ?? [];
  figure.scrollIntoView({ block: "nearest" });
  if (cue === "play") figure.send({ command: "play" });
  else if (key === "tick") figure.send({ command: "seek", tick: Number(value) });
  else if (key === "stop") figure.send({ command: "seek", stop: Number(value) });
  else figure.send({ command: "load", link: `${figure.getAttribute("src")}&${cue}` });
}

function ask(section: Element): void {
  const options = [...section.querySelectorAll("button")];
  const verdict = section.querySelector(".verdict");
  for (const option of options)
    option.addEventListener("click", () => {
      if (section.classList.contains("answered") || !verdict) return;
      section.classList.add("answered");
      for (const each of options) [each.ariaPressed, each.ariaDisabled] = [String(each === option), "true"];
      const right = options.find((each) => "right" in each.dataset);
      verdict.textContent = !right
        ? ""
        : right === option
          ? "Right."
          : `Not quite. The answer: ${right.textContent}`;
      section.nextElementSibling?.removeAttribute("hidden");
    });
}
