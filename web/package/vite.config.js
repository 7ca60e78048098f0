import { readFile } from "node:fs/promises";
import { builtinModules } from "node:module";
import { gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import { licences } from "../plugins/licences.js";

const packed = {
  name: "packed",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?packed")) return null;
    const wasm = await readFile(id.slice(0, -"?packed".length));
    return `export default "${gzipSync(wasm, { level: 9 }).toString("base64")}";`;
  },
};

export default defineConfig({
  plugins: [packed, licences({ modules: ["engines", "agents"], roots: ["sirv"] })],
  publicDir: false,
  build: {
    outDir: "../dist/npm",
    emptyOutDir: true,
    minify: false,
    reportCompressedSize: false,
    lib: {
      entry: ["index", "sfhrp", "element", "serve"].map((name) => `package/${name}.ts`),
      formats: ["es"],
    },
    rollupOptions: { external: [/^node:/, ...builtinModules] },
  },
});
