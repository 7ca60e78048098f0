import { readFile, rename, rm } from "node:fs/promises";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { deck } from "./plugins/deck.js";
import { licences } from "./plugins/licences.js";
import { manual } from "./plugins/manual.js";
import { serviceWorker } from "./plugins/offline.js";
import { policy } from "./plugins/policy.js";
import { elementScript, freshModules } from "./plugins/scripts.js";

const [site, scratch] = ["../dist/site", "../dist/single-file"];

/** Vite names its page index.html, and wants a folder of its own. */
const moveSingleFile = {
  name: "move-single-file",
  async closeBundle() {
    await rename(`${scratch}/index.html`, "../dist/planarium.html");
    await rm(scratch, { recursive: true });
  },
};

/** The engines and the stage's font would otherwise be asked for only once the script has run. */
const preload = {
  name: "preload",
  transformIndexHtml(_, { bundle = {} }) {
    const [engines, font] = [/engines.*\.xz$/, /figtree/].map((name) =>
      Object.keys(bundle).find((file) => name.test(file)),
    );
    if (!engines) return [];
    // A stage alone takes a smaller module, which the script picks. A frame waits until it is seen.
    const link = `Object.assign(document.createElement("link"),{rel:"preload",as:"fetch",crossOrigin:"",href:"./${engines}"})`;
    return [
      {
        tag: "script",
        children: `parent!==self||location.hash.includes("view=stage")||document.head.append(${link})`,
      },
      {
        tag: "link",
        attrs: { rel: "preload", href: `./${font}`, as: "font", crossorigin: true },
        injectTo: "head",
      },
    ];
  },
};

/** A sandboxed frame has no origin, so it gets modules only from a host that allows any. The single file needs none. */
const sandboxed = {
  name: "sandboxed",
  transformIndexHtml() {
    const leave = `e=>e.target.type=="module"&&location.replace("planarium.html"+location.hash)`;
    return [{ tag: "script", children: `origin=="null"&&addEventListener("error",${leave},true)` }];
  },
};

const shipped = {
  modules: ["engines", "editing"],
  roots: Object.keys(JSON.parse(await readFile("package.json", "utf8")).dependencies),
};

export default defineConfig(({ mode }) => ({
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  plugins: [
    freshModules,
    elementScript(mode === "single-file"),
    ...(mode === "single-file"
      ? [viteSingleFile(), licences({ ...shipped, isInPage: true }), moveSingleFile]
      : [
          preload,
          sandboxed,
          deck,
          manual,
          licences({ ...shipped, roots: [...shipped.roots, "reveal.js"] }),
          serviceWorker(site),
        ]),
    policy(mode === "single-file"),
  ],
  build: {
    outDir: mode === "single-file" ? scratch : site,
    emptyOutDir: true,
    reportCompressedSize: false,
  },
  // Found only once the worker starts, which would make the development server reload the page.
  optimizeDeps: { include: ["xz-decompress"] },
  test: { include: ["src/**/*.test.ts"] },
}));
