import { defineConfig } from "@playwright/test";
import usual from "../playwright.config.js";

export default defineConfig({
  ...usual,
  testDir: ".",
  outputDir: "../test-results",
  timeout: 600_000,
  use: { ...usual.use, reducedMotion: "reduce", actionTimeout: 30_000 },
  webServer: { ...usual.webServer, cwd: ".." },
  projects: [
    { name: "desktop" },
    {
      name: "phone",
      testMatch: "views.spec.js",
      use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    },
  ],
});
