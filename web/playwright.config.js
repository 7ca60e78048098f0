import { defineConfig } from "@playwright/test";
import process from "node:process";
import { launchOptions } from "./tests/chromium.js";

// Under a sub-path, as on a course's web space.
const [port, base] = [Number(process.env.PLANARIUM_PORT ?? 4179), "/course/playground/"];

export default defineConfig({
  testDir: "tests",
  // Generous, because these tests check what happens and never how fast.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}${base}`,
    viewport: { width: 1440, height: 900 },
    launchOptions,
    // It would store the whole site in every test. The tests of working offline allow it.
    serviceWorkers: "block",
  },
  // Without the last flag, Vite refuses to start while `make run` is serving.
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${base} --bypass-lock`,
    port,
  },
});
