import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesOf } from "../../editors/rules";
import { MakeDialog, WayIn } from "../../exercise/lecturer/WayIn";
import type { Scenario } from "../../generated/Scenario";
import type { Source } from "../../generated/Source";
import { newestFiles } from "../../timeline/hot-edits";
import type { Player } from "../../timeline/player";
import { engines } from "../../workers/engines";
import { Dialog } from "../Dialog";
import { Icon, IconButton } from "../Icon";
import { type Notice, noticeOf } from "../notices";
import { Fault } from "../Told";
import { rearrange } from "./bringing";
import { Chooser } from "./Chooser";
import { downloadScenario } from "./leaving";
import { NameForm } from "./NameForm";
import { type Brought, read } from "./reading";

interface Removal {
  file: Source;
  before: Scenario;
  after: Scenario;
}

/** They can be put back for as long as the scenario is open. */
const removals = new WeakMap<Player, Removal[]>();

interface Props {
  player: Player;
  /** The problem being played, if there is one. */
  chosen: string | null;
  onClose: () => void;
}

export function FilesDialog({ player, chosen, onClose }: Props): JSX.Element {
  const { session } = player;
  const scenario = session.scenario.value;
  /** The file being renamed, or the empty name for a new one. */
  const [naming, setNaming] = useState<string | null>(null);
  const [refusals, setRefusals] = useState<Notice[]>([]);
  const [removed, setRemoved] = useState(removals.get(player) ?? []);
  removals.set(player, removed);
  const [isMaking, setMaking] = useState(false);
  if (isMaking) return <MakeDialog player={player} onClose={onClose} />;

  const attempt = (work: Promise<void>): void => {
    setRefusals([]);
    work.catch((error: unknown) => setRefusals([noticeOf(error)]));
  };
  const add = ({ name, text }: Source): Promise<void> =>
    rearrange(player, (open) => engines.call("addFile", open, name, text), name);
  const addAll = async (files: Brought[]): Promise<void> => {
    const { sources, refusals } = await read(files);
    setRefusals(refusals);
    for (const source of sources) await add(source);
  };
  const remove = async (file: Source): Promise<void> => {
    await rearrange(player, (open) => engines.call("removeFile", open, file.name));
    setRemoved((others) => [...others, { file, before: scenario, after: session.scenario.peek() }]);
  };
  const restore = async (removal: Removal): Promise<void> => {
    // Edits made since then are kept, and the file alone comes back.
    if (removal.after !== scenario) await add(removal.file);
    else await rearrange(player, () => Promise.resolve(removal.before), removal.file.name);
    setRemoved((all) => all.filter((each) => each !== removal));
  };
  const form = (
    label: string,
    name: string,
    change: (open: Scenario, name: string) => Promise<Scenario>,
  ): JSX.Element => (
    <NameForm
      label={label}
      name={name}
      onName={(to) => rearrange(player, (open) => change(open, to), to)}
      onDone={() => setNaming(null)}
    />
  );
  const [, ...sources] = newestFiles(scenario);
  const extension = /\.\w+$/.exec(chosen ?? sources[0]?.name ?? "")?.[0] ?? "";
  const suggestion = `${chosen === null ? "file" : "problem"}-${sources.length}${extension}`;
  return (
    <Dialog title="Files" onClose={onClose}>
      <ul class="entries">
        {sources.map((file) => (
          <li>
            {naming === file.name ? (
              form("Name", file.name, (open, to) => engines.call("renameFile", open, file.name, to))
            ) : (
              <>
                <div>
                  <b>{file.name}</b>
                  {file.name === chosen && <span class="badge">Playing</span>}
                </div>
                {rulesOf(session).value.given.includes(file.name) ? (
                  <span class="badge">Part of the exercise</span>
                ) : (
                  <>
                    <IconButton
                      icon="edit"
                      label={`Rename ${file.name}`}
                      onClick={() => setNaming(file.name)}
                    />
                    <IconButton
                      icon="bin"
                      label={`Remove ${file.name}`}
                      onClick={() => attempt(remove(file))}
                    />
                  </>
                )}
              </>
            )}
          </li>
        ))}
        {removed.map((removal) => (
          <li>
            <div>
              <del>{removal.file.name}</del>
            </div>
            <IconButton icon="undo" label="Undo" labelled onClick={() => attempt(restore(removal))} />
          </li>
        ))}
        <li class="additions">
          {naming === "" ? (
            form("Name of the new file", suggestion, (open, name) => engines.call("createFile", open, name))
          ) : (
            <>
              <button type="button" class="outlined" onClick={() => setNaming("")}>
                <Icon name="plus" /> {chosen === null ? "New file" : "New problem"}
              </button>
              <Chooser class="outlined" onChoose={(files) => attempt(addAll(files))}>
                <Icon name="folder" /> Add files
              </Chooser>
              <button
                type="button"
                class="outlined"
                onClick={() => void downloadScenario(session.view.peek()?.outline.title ?? "", scenario)}
              >
                <Icon name="download" /> Download all
              </button>
            </>
          )}
        </li>
      </ul>
      {refusals.map((refusal) => (
        <Fault notice={refusal} />
      ))}
      <WayIn player={player} onMake={() => setMaking(true)} />
    </Dialog>
  );
}
