import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../app/Icon";
import { newestFiles } from "../timeline/hot-edits";
import type { Session } from "../timeline/session";
import { passing, wayBack } from "./passage";

const PRESETS: Partial<Record<string, string>> = { spy: "spy-paper", cover: "cover-paper" };

/** The way to a tournament from a world with two sides, or back to the one whose game this is. */
export function ArenaLink({ session }: { session: Session }): JSX.Element | null {
  const [report] = useState(wayBack);
  const preset = useComputed(() => PRESETS[session.view.value?.outline.scenery.world ?? ""]).value;
  const address = report ?? (preset && `#tournament=${preset}`);
  if (!address) return null;
  const label = report ? "Back to the report" : "Tournament";
  const leave = (): void => {
    passing.scenario = { ...session.kept, files: newestFiles(session.kept) };
  };
  return (
    <a class="button to-arena" href={address} aria-label={label} title={label} onClick={leave}>
      <Icon name="trophy" />
      <span class="label">{label}</span>
    </a>
  );
}
