import { copyFile, mkdir, readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { defineConfig } from "vite";

const out = "../dist/npm";

const packed = {
  name: "packed",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?packed")) return null;
    const wasm = await readFile(id.slice(0, -"?packed".length));
    return `export default "${gzipSync(wasm, { level: 9 }).toString("base64")}";`;
  },
};

/** tsc writes the package's own declarations, but does not copy those that they import. */
const agentTypes = {
  name: "agent-types",
  async writeBundle() {
    const folder = "src/generated/agents";
    await mkdir(`${out}/types/${folder}`, { recursive: true });
    await copyFile(`${folder}/agents.d.ts`, `${out}/types/${folder}/agents.d.ts`);
  },
};

export default defineConfig({
  plugins: [packed, agentTypes],
  publicDir: false,
  build: {
    outDir: out,
    emptyOutDir: true,
    minify: false,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
    lib: {
      entry: ["index", "sfhrp", "element", "serve"].map((name) => `package/${name}.ts`),
      formats: ["es"],
    },
    rollupOptions: { external: [/^node:/] },
  },
});
