import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";

// The shell takes little more than half the time of the whole browser.
const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

/** The system's Chromium, or else the one that Playwright downloaded. */
export const launchOptions = {
  executablePath: process.env.PLANARIUM_CHROMIUM ?? onPath,
  args: ["--disable-background-networking", "--disable-component-update"],
};
