import { rename, rm } from "node:fs/promises";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const scratch = "../dist/single-file";

/** Vite names its page index.html, and wants a folder of its own. */
const moveSingleFile = {
  name: "move-single-file",
  async closeBundle() {
    await rename(`${scratch}/index.html`, "../dist/planarium.html");
    await rm(scratch, { recursive: true });
  },
};

export default defineConfig(({ mode }) => ({
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  plugins: mode === "single-file" ? [viteSingleFile(), moveSingleFile] : [],
  build: {
    outDir: mode === "single-file" ? scratch : "../dist/site",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    reportCompressedSize: false,
  },
  test: { include: ["src/**/*.test.ts"] },
}));
