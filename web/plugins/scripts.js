// Two scripts that are bundled apart from the page.

import { writeFile } from "node:fs/promises";
import { build } from "vite";

/** One classic script, which leaves the entry's exports in `var bundled`. */
export async function bundle(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib: { entry, formats: ["iife"], name: "bundled" } },
  });
  return output[0];
}

/**
 * `import fresh from "./module?fresh"` gives a function that makes a new instance of the module and all that
 * it imports, as a new worker would. After a panic the engines need one, and a strict host forbids `eval`.
 */
export const freshModules = {
  name: "fresh-modules",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?fresh")) return null;
    const { code, moduleIds } = await bundle(id.slice(0, -"?fresh".length));
    for (const file of moduleIds) if (!file.startsWith("\0")) this.addWatchFile(file);
    return `export default function () {\n${code}\nreturn bundled;\n}`;
  },
};

const ELEMENT = "planarium.js";

/** `<planarium-scenario>`, at an address that never changes: in the site, and beside the single file. */
export function elementScript(isSingleFile) {
  const script = async () => (await bundle("src/embed/element/index.ts")).code;
  return {
    name: "element-script",
    configureServer({ middlewares }) {
      middlewares.use(`/${ELEMENT}`, (_, response, next) => {
        script().then((code) => response.setHeader("Content-Type", "text/javascript").end(code), next);
      });
    },
    async generateBundle() {
      if (isSingleFile) return;
      this.emitFile({ type: "asset", fileName: ELEMENT, source: await script() });
    },
    async writeBundle() {
      if (isSingleFile) await writeFile(`../dist/${ELEMENT}`, await script());
    },
  };
}
