// Puts examples/deck in the site, at deck/.

import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "../examples/deck";
const FONTS = "node_modules/@fontsource-variable";

const text = (path) => readFileSync(path, "utf8");

/** A scenario file of an example as it is today, with these stops in place of its own. */
export function withStops(example, stops) {
  const folder = `../examples/${example}`;
  const [manifest] = text(`${folder}/scenario.toml`).split("[[stops]]");
  const sources = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".toml"))
    .map(({ name }) => [name, [text(`${folder}/${name}`)]]);
  const files = [["scenario.toml", [`${manifest}\n${stops}`]], ...sources];
  return JSON.stringify({ planarium: 1, example, files });
}

/** Each file's name in the site, and what reads it. */
function files() {
  const copies = {
    "index.html": `${FOLDER}/index.html`,
    "deck.css": `${FOLDER}/deck.css`,
    "reveal.js": "node_modules/reveal.js/dist/reveal.js",
    "reveal.css": "node_modules/reveal.js/dist/reveal.css",
    "reveal-license.txt": "node_modules/reveal.js/LICENSE",
    "sans.woff2": `${FONTS}/figtree/files/figtree-latin-wght-normal.woff2`,
    "mono.woff2": `${FONTS}/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2`,
  };
  // stops/EXAMPLE.toml, or stops/EXAMPLE.TOPIC.toml for a second visit.
  const scenario = (name) => [
    name.replace(/toml$/, "planarium.json"),
    () => withStops(name.split(".")[0], text(`${FOLDER}/stops/${name}`)),
  ];
  return new Map([
    ...Object.entries(copies).map(([name, path]) => [name, () => readFileSync(path)]),
    ...readdirSync(`${FOLDER}/stops`).map(scenario),
  ]);
}

const TYPES = { html: "text/html", css: "text/css", js: "text/javascript" };

export const deck = {
  name: "deck",
  configureServer({ middlewares }) {
    middlewares.use("/deck/", (request, response, next) => {
      const name = request.url.slice(1).split("?")[0] || "index.html";
      const read = files().get(name);
      if (!read) return next();
      response.setHeader("Content-Type", TYPES[name.split(".").at(-1)] ?? "text/plain").end(read());
    });
  },
  generateBundle() {
    for (const [name, read] of files())
      this.emitFile({ type: "asset", fileName: `deck/${name}`, source: read() });
  },
};
