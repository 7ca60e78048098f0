// Writes licenses.md: the licence of everything from others that a build holds.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const NAME = "licenses.md";
const WASM = "wasm32-unknown-unknown";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const cargo = (...parameters) =>
  execFileSync("cargo", [...parameters, "--locked", "--quiet"], { encoding: "utf8", maxBuffer: 1 << 28 });

function work({ name, version, license, repository, main }, folder) {
  if (typeof license !== "string") throw new Error(`${name} states no licence.`);
  const read = (file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim();
  const named = (pattern) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && pattern.test(entry.name))
      .map((entry) => read(entry.name));
  let texts = named(/^(licen[cs]e|copying|copyright|notice)/i);
  // Some have their notice only at the top of their script, or at the end of their README.
  if (texts.length === 0)
    texts = [
      main && /^\/\*!.*?\*\//s.exec(read(main))?.[0],
      ...named(/^readme/i).map((text) => /\n#+ Licen[cs]e\s+(.*?)(\n#|$)/is.exec(text)?.[1]),
    ].filter(Boolean);
  return { name, version, license, texts, source: repository?.url ?? repository };
}

/** Those that are linked into these modules, as opposed to run while they are built. */
function crates(modules) {
  const wanted = modules.flatMap((name) => ["--package", `planarium-wasm-${name}`]);
  const format = ["--edges", "normal,no-proc-macro", "--prefix", "none"];
  const lines = cargo("tree", ...wanted, "--target", WASM, ...format).split("\n");
  const linked = new Set(lines.map((line) => line.split(" ", 2).join(" ")));
  return JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", WASM))
    .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => work(crate, dirname(crate.manifest_path)));
}

/** A bundler's own list would miss the worker's script, the manual's and the fonts. */
function packages(roots) {
  const found = new Map();
  const visit = (name) => {
    if (found.has(name) || name.startsWith("@types/")) return;
    const manifest = json(`node_modules/${name}/package.json`);
    found.set(name, work(manifest, `node_modules/${name}`));
    Object.keys(manifest.dependencies ?? {}).forEach(visit);
  };
  roots.forEach(visit);
  return [...found.values()];
}

const STANDARD_LIBRARY = {
  name: "The Rust standard library",
  version: "",
  license: "MIT OR Apache-2.0",
  texts: [],
  source: "https://github.com/rust-lang/rust",
};

/** A text that several share is given once. */
function listing(works) {
  const users = new Map();
  for (const { name, texts } of works)
    for (const text of texts) {
      const words = text.replace(/\s+/g, " ");
      if (!users.has(words)) users.set(words, { text, names: new Set() });
      users.get(words).names.add(name);
    }
  const row = ({ name, version, license, source }) =>
    `| ${name} | ${version} | ${license} | ${source ?? ""} |`;
  return [
    "# Licences\n\nPlanarium is under MIT or Apache-2.0. It is built from these works, or parts of them.\n",
    "| Work | Version | Licence | Source |\n| --- | --- | --- | --- |",
    ...works.map(row),
    ...[...users.values()].map(
      ({ text, names }) => `\n## ${[...names].join(", ")}\n\n~~~~text\n${text}\n~~~~`,
    ),
    "",
  ].join("\n");
}

/** `modules` are folders of wasm/, and `roots` are npm packages. A single file has the text inside it. */
export const licences = ({ modules, roots, isInPage = false }) => ({
  name: "licences",
  apply: "build",
  enforce: "post",
  generateBundle(_, bundle) {
    const source = listing([...packages(roots), ...crates(modules), STANDARD_LIBRARY]);
    if (!isInPage) return void this.emitFile({ type: "asset", fileName: NAME, source });
    // In the head, which a page that exports itself keeps.
    const [page, end] = [bundle["index.html"], bundle["index.html"].source.lastIndexOf("</head>")];
    const block = `<script type="text/plain" id="licenses">\n${source.replace(/<(?=[/!]|script)/gi, "< ")}</script>\n`;
    page.source = page.source.slice(0, end) + block + page.source.slice(end);
  },
});
