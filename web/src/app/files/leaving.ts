import type { Scenario } from "../../generated/Scenario";
import { newestFiles } from "../../timeline/hot-edits";
import { download, fileName } from "../download";
import { noticeOf, tell } from "../notices";

/** It asks nothing of the engines, so it works when they do not. */
export async function downloadScenario(title: string, scenario: Scenario): Promise<void> {
  const folder = fileName(title);
  try {
    const { zip } = await import("./zip");
    download(`${folder}.zip`, zip(folder, newestFiles(scenario)), "application/zip");
  } catch (error) {
    tell([noticeOf(error)]);
  }
}
