// The manual's pages and their fenced blocks, by paths from the top of the repository.
import markdownIt from "markdown-it";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

export const read = (path) => readFileSync(`../${path}`, "utf8");

const filesIn = (folder, pattern) =>
  readdirSync(`../${folder}`, { recursive: true })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => pattern.test(path));

export const PAGES = ["README.md", ...filesIn("docs", /\.md$/)];

/** These hold more Markdown, whose blocks are samples too. */
export const WRAPPERS = ["markdown", "predict"];

const markdown = markdownIt();

const fences = (text) =>
  markdown
    .parse(text, {})
    .filter((token) => token.type === "fence")
    .map((token) => ({ language: token.info.trim(), text: token.content }))
    .flatMap((block) => [block, ...(WRAPPERS.includes(block.language) ? fences(block.text) : [])]);

export const blocksOf = (page) => fences(read(page)).map((block) => ({ ...block, page }));

/** The code within a page's sentences and tables. */
export const spansOf = (page) =>
  markdown
    .parse(read(page), {})
    .flatMap((token) => token.children ?? [])
    .filter((token) => token.type === "code_inline")
    .map((token) => token.content);

/** The text of the first block on a page that starts so. */
export const sample = (page, start) =>
  blocksOf(posix.join("docs", page)).find((block) => block.text.startsWith(start)).text;

export const squeezed = (text) => text.trim().replace(/\s+/g, " ");

/** What other tests play or compile: the examples, the lessons' figures, and the crates with their rustdoc. */
let quotable;

/** Whether a block is part of one such file, but for its spaces. A comment of three dots stands for a gap. */
export function isExcerpt({ language, text }) {
  quotable ??= [
    ...["examples", "docs"].flatMap((it) => filesIn(it, /\.(toml|xml|pddl|hddl|shop|ops|facts|scene|txt)$/)),
    ...filesIn("core", /\.rs$/),
  ].map((path) => [path.endsWith(".rs"), squeezed(read(path).replace(/^ *\/\/[/!]/gm, ""))]);
  const pieces = text.split(/^ *(?:;|#|\/\/|<!--) \.\.\.(?: -->)?$/m).map(squeezed);
  return quotable.some(([isRust, whole]) => {
    let at = 0;
    const follows = (piece) => (at = whole.indexOf(piece, at)) >= 0 && (at += piece.length) > 0;
    return isRust === (language === "rust") && pieces.every(follows);
  });
}
