// Puts docs/ in the site, at manual/, as pages that can be read before any script has run.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { render } from "../src/reader/markdown.ts";
import { bundle } from "./scripts.js";

const DOCS = "../docs";
const FIGURES = "lessons/figures";
const OWN = "lessons/your-own.md";
const FONTS = {
  "figtree/files/figtree-latin-wght-normal.woff2": "sans.woff2",
  "jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2": "mono.woff2",
};

const text = (path) => readFileSync(path, "utf8");
const asPage = (path) =>
  path.replace(/(^|\/)README\.md(?=#|$)/, "$1index.html").replace(/\.md(?=#|$)/, ".html");
const escape = (words) => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** The Markdown files, by their paths in docs/. */
const pages = () =>
  readdirSync(DOCS, { recursive: true })
    .filter((path) => path.endsWith(".md"))
    .map((path) => path.replaceAll("\\", "/"));

/** The links to the pages before and after, in the order in which the folder's index names them. */
function onward(path) {
  const folder = path.startsWith("lessons/") ? "lessons" : ".";
  const named = [...text(`${DOCS}/${folder}/README.md`).matchAll(/\]\(([\w/-]+\.md)\)/g)].map((it) =>
    posix.join(folder, it[1]),
  );
  const order = [...new Set(named)].filter(
    (it) => it !== OWN && pages().includes(it) && it.startsWith("lessons/") === (folder === "lessons"),
  );
  const link = (rel, other) => {
    if (!other || !order.includes(path)) return "";
    const title = escape(render(text(`${DOCS}/${other}`)).title);
    const href = asPage(posix.relative(posix.dirname(path), other));
    return `<a rel="${rel}" href="${href}">${rel === "prev" ? `← ${title}` : `${title} →`}</a>`;
  };
  const links = link("prev", order[order.indexOf(path) - 1]) + link("next", order[order.indexOf(path) + 1]);
  return links && `<nav class="onward" aria-label="Other pages"><div>${links}</div></nav>`;
}

const OPENER = `<p><label>Open a lesson's file: <input type="file" id="file" accept=".md,.markdown,.txt"></label></p>
<p id="trouble" role="alert"></p>`;

const HALF_LIT = `<svg viewBox="0 0 24 24" width="20" height="20" role="img" aria-label="Light or dark" fill="currentColor">
<path fill-rule="evenodd" d="M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20zm0 2a8 8 0 0 1 0 16z"/></svg>`;

function page(path) {
  const resolve = (address) => (/^\w+:/.test(address) ? address : asPage(address));
  const { title, html } = render(text(`${DOCS}/${path}`), { resolve });
  const [up, isLesson] = ["../".repeat(path.split("/").length - 1), path.startsWith("lessons/")];
  const icon = /href="(data:image[^"]+)"/.exec(text("index.html"))[1];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escape(title)} · Planarium</title>
<link rel="icon" href="${icon}">
<link rel="stylesheet" href="${up}reader.css">
<script src="${up}${path === OWN ? "own" : "page"}.js" defer></script>
</head>
<body class="${isLesson ? "lesson" : "reference"}">
<header>
<a class="brand" href="${up}../"><img src="${icon}" alt="" width="28" height="28">Planarium</a>
<a href="${up}lessons/index.html"${isLesson ? ' aria-current="true"' : ""}>Lessons</a>
<a href="${up}index.html"${isLesson ? "" : ' aria-current="true"'}>Manual</a>
<button type="button" id="theme" title="Light or dark">${HALF_LIT}</button>
</header>
<main>
<article>${html}${path === OWN ? OPENER : ""}</article>
${path === OWN ? '<div id="lesson"></div>' : onward(path)}
</main>
</body>
</html>
`;
}

/** The folder `EXAMPLE.TOPIC` has the files that differ from that example's. One with no dot stands alone. */
function figureFile(name) {
  const example = name.includes(".") ? name.split(".")[0] : undefined;
  const folders = [...(example ? [`../examples/${example}`] : []), `${DOCS}/${FIGURES}/${name}`];
  const files = new Map([["scenario.toml", null]]);
  for (const folder of folders)
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isFile() && entry.name !== "expected.toml")
        files.set(entry.name, [text(`${folder}/${entry.name}`)]);
  return JSON.stringify({ planarium: 1, example, files: [...files] });
}

function styles() {
  const theme = text("src/styles/theme.css").replace(
    /@fontsource-variable\/([^"]+)/g,
    (_, font) => FONTS[font],
  );
  // Until the script has named the theme, the system's holds.
  const dark = /:root\[data-theme="dark"\] (\{[^}]*\})/.exec(theme)[1];
  return `${theme}@media (prefers-color-scheme: dark) { :root:not([data-theme]) ${dark} }\n${text("src/reader/reader.css")}`;
}

/** Each file's name under manual/, and what makes it. */
function files() {
  const all = readdirSync(DOCS, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  const figures = all.filter((path) => posix.dirname(path) === FIGURES);
  return new Map([
    ...pages().map((path) => [asPage(path), () => page(path)]),
    ...all
      .filter((path) => /\.(png|svg)$/.test(path))
      .map((path) => [path, () => readFileSync(`${DOCS}/${path}`)]),
    ...figures.map((path) => [`${path}.planarium.json`, () => figureFile(posix.basename(path))]),
    ...Object.entries(FONTS).map(([font, name]) => [
      name,
      () => readFileSync(`node_modules/@fontsource-variable/${font}`),
    ]),
    ...["page", "own"].map((name) => [
      `${name}.js`,
      async () => (await bundle(`src/reader/${name}.ts`)).code,
    ]),
    ["reader.css", styles],
  ]);
}

const TYPES = {
  html: "text/html",
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
  png: "image/png",
};

export const manual = {
  name: "manual",
  configureServer({ middlewares }) {
    middlewares.use("/manual/", (request, response, next) => {
      const name = request.url
        .slice(1)
        .split("?")[0]
        .replace(/(^|\/)$/, "$1index.html");
      const make = files().get(name);
      if (!make) return next();
      response.setHeader("Content-Type", TYPES[name.split(".").at(-1)] ?? "text/plain");
      Promise.resolve()
        .then(make)
        .then((body) => response.end(body), next);
    });
  },
  async generateBundle() {
    for (const [name, make] of files())
      this.emitFile({ type: "asset", fileName: `manual/${name}`, source: await make() });
  },
};
