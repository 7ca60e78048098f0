import { createHash } from "node:crypto";
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { transformWithOxc } from "vite";

const SOURCE = "src/offline/worker/service-worker.ts";

/** Writes the service worker, last, with the list of all the site's files. */
export function serviceWorker(site) {
  const write = async () => {
    // The export of a page starts from it, so `--mode single-file` is built first.
    await copyFile(join(site, "../planarium.html"), join(site, "planarium.html"));
    const entries = await readdir(site, { recursive: true, withFileTypes: true });
    const paths = entries
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    const hash = createHash("sha256");
    for (const path of paths.sort()) hash.update(await readFile(path));
    const files = paths.map((path) => relative(site, path).replaceAll("\\", "/"));
    const build = JSON.stringify({ id: hash.digest("hex").slice(0, 12), files });
    const { code } = await transformWithOxc(await readFile(SOURCE, "utf8"), SOURCE);
    const script = code.replace("export {};", "");
    await writeFile(join(site, "service-worker.js"), `const BUILD = ${build};\n${script}`);
  };
  return {
    name: "service-worker",
    apply: "build",
    closeBundle: { order: "post", sequential: true, handler: write },
  };
}
