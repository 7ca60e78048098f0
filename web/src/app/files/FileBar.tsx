import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ProblemChoice } from "../../generated/ProblemChoice";
import type { Player } from "../../timeline/player";
import { engines } from "../../workers/engines";
import { IconButton } from "../Icon";
import { noticeOf, tell } from "../notices";
import { rearrange } from "./bringing";
import { FilesDialog } from "./FilesDialog";

/** The picker of a domain's problems, and the way to the list of files. */
export function FileBar({ player }: { player: Player }): JSX.Element {
  const { session } = player;
  const [choice, setChoice] = useState<ProblemChoice>({ names: [], chosen: null });
  const [showsFiles, setShowsFiles] = useState(false);
  // Every file is read for this, so not at each keystroke in a source.
  const manifest = useComputed(() => session.scenario.value.files[0]?.text).value;
  const isRunning = useComputed(() => session.view.value !== null).value;
  useEffect(() => {
    engines.call("listProblems", session.scenario.peek()).then(setChoice, () => null);
  }, [manifest, isRunning, session.arrangement.value]);
  const choose = (name: string): void => {
    setChoice({ ...choice, chosen: name });
    rearrange(player, (scenario) => engines.call("chooseProblem", scenario, name)).catch((error: unknown) => {
      setChoice(choice);
      tell([noticeOf(error)]);
    });
  };
  return (
    <>
      {choice.names.length > (choice.chosen === null ? 0 : 1) && (
        <label class="problem-picker">
          Problem
          <select value={choice.chosen ?? ""} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {choice.chosen === null && <option value="">None</option>}
            {choice.names.map((name) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {!player.layout.isEmbed && !session.detour.value && (
        <div class="files-button">
          <IconButton icon="plus" label="Add, rename or remove files" onClick={() => setShowsFiles(true)} />
        </div>
      )}
      {showsFiles && (
        <FilesDialog player={player} chosen={choice.chosen} onClose={() => setShowsFiles(false)} />
      )}
    </>
  );
}
