// Markdown as HTML that can run no script: raw HTML stays text, and markdown-it refuses `javascript:` links.
// The build uses this for the manual, and the page for lessons from outside and for exercises' briefs.

import markdownIt from "markdown-it";
import { BLOCKS } from "./blocks.ts";

export interface Rendered {
  /** Its first heading. */
  title: string;
  html: string;
}

export interface Options {
  /** Where a link or a picture leads, if not where it says. */
  resolve?: (address: string) => string;
}

/** As GitHub makes them, so that one link works there and here. */
const anchor = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

export function render(text: string, { resolve = (address) => address }: Options = {}): Rendered {
  const markdown = markdownIt({ html: false });
  const { rules } = markdown.renderer;
  const [{ fence }, escape] = [rules, markdown.utils.escapeHtml];
  const [anchors, inner] = [
    new Map<string, number>(),
    { escape, block: (it: string) => markdown.render(it), line: (it: string) => markdown.renderInline(it) },
  ];
  let title: string | undefined;

  rules.fence = (tokens, at, ...rest) => {
    const block = BLOCKS.get(tokens[at]?.info.trim() ?? "");
    const plain = (): string => fence?.(tokens, at, ...rest).replace("<pre>", '<pre tabindex="0">') ?? "";
    return block ? block(tokens[at]?.content.trim() ?? "", inner) : plain();
  };
  rules.heading_open = (tokens, at) => {
    const words = tokens[at + 1]?.children?.map((child) => child.content).join("") ?? "";
    const earlier = anchors.get(anchor(words)) ?? 0;
    anchors.set(anchor(words), earlier + 1);
    title ??= words;
    return `<${tokens[at]?.tag} id="${escape(anchor(words) + (earlier ? `-${earlier}` : ""))}">`;
  };
  // markdown-it aligns a column with a `style`, which the site's policy refuses.
  rules.th_open = rules.td_open = (tokens, at) => {
    // An empty corner heads nothing.
    if (tokens[at + 1]?.content === "")
      for (const token of [tokens[at], tokens[at + 2]]) if (token) token.tag = "td";
    const side = /left|center|right/.exec(String(tokens[at]?.attrGet("style")))?.[0];
    return `<${tokens[at]?.tag}${side ? ` class="${side}"` : ""}>`;
  };
  rules.table_open = () => '<div class="scroller" tabindex="0"><table>';
  rules.table_close = () => "</table></div>";
  markdown.core.ruler.push("addresses", ({ tokens }) => {
    for (const token of tokens.flatMap((each) => each.children ?? [])) {
      const [key, address] = token.attrs?.find(([name]) => name === "href" || name === "src") ?? [];
      if (!key || typeof address !== "string") continue;
      const cue = /^figure:(.*)/.exec(address)?.[1];
      if (cue === undefined) token.attrSet(key, resolve(address));
      else
        token.attrs = [
          ["href", "#"],
          ["role", "button"],
          ["data-cue", cue],
        ];
    }
  });
  const html = markdown.render(text);
  return { title: title ?? "Lesson", html };
}
