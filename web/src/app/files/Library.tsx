import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasSecrets } from "../../exercise/sheet";
import type { Scenario } from "../../generated/Scenario";
import type { Player } from "../../timeline/player";
import { engines } from "../../workers/engines";
import { draftAddress } from "../address";
import { addDraft, type Draft, isUnsaved, listDrafts, readDraft, retryUnsaved, writeDraft } from "../drafts";
import { IconButton } from "../Icon";
import { rearrange } from "./bringing";
import { downloadScenario } from "./leaving";
import { NameForm } from "./NameForm";

const FEW = 3;

/** They stay listed until the page is loaded again, so that they can be put back. */
const deleted = new Map<string, Draft>();

const list = (): [string, Draft][] =>
  [...new Map([...listDrafts(), ...deleted])].sort(([, one], [, other]) => other.saved - one.saved);

/** The scenarios that are saved in this browser. `player` has the one that is open. */
export function Library({ player }: { player?: Player }): JSX.Element | null {
  const [drafts, setDrafts] = useState(list);
  const [showsAll, setShowsAll] = useState(player !== undefined);
  if (drafts.length === 0) return null;
  return (
    <section class="library">
      <h2>Your work, saved in this browser</h2>
      <ul class="entries drafts">
        {drafts.slice(0, showsAll ? undefined : FEW).map(([key, draft]) => {
          const isOpen = location.hash === draftAddress(key, draft.scenario);
          return (
            <Row
              key={key}
              id={key}
              draft={draft}
              player={isOpen ? player : undefined}
              onChange={() => setDrafts(list)}
            />
          );
        })}
      </ul>
      {!player && drafts.length > FEW && (
        <button type="button" class="link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${drafts.length}`}
        </button>
      )}
    </section>
  );
}

interface RowProps {
  id: string;
  draft: Draft;
  /** If this is the draft that it has open. */
  player?: Player;
  onChange: () => void;
}

function Row({ id, draft, player, onChange }: RowProps): JSX.Element {
  const [isNaming, setNaming] = useState(false);
  const isDeleted = deleted.has(id);
  // Another tab may have worked on it since it was listed.
  const newest = (): Draft => readDraft(id) ?? draft;
  const rename = async (title: string): Promise<void> => {
    const retitled = (scenario: Scenario): Promise<Scenario> => engines.call("retitle", scenario, title);
    if (player) {
      await rearrange(player, retitled);
      await player.session.questions.settled();
    } else writeDraft(id, { ...newest(), title, scenario: await retitled(newest().scenario) });
    onChange();
  };
  const duplicate = async (): Promise<void> => {
    const { scenario, began } = newest();
    const title = `${newest().title} (copy)`;
    // A broken manifest keeps its title.
    addDraft(title, await engines.call("retitle", scenario, title).catch(() => scenario), began);
    onChange();
  };
  const toggle = (): void => {
    if (isDeleted) deleted.delete(id);
    else deleted.set(id, newest());
    writeDraft(id, isDeleted ? draft : null);
    retryUnsaved();
    onChange();
  };
  if (isNaming) {
    return (
      <li>
        <NameForm label="Title" name={draft.title} onName={rename} onDone={() => setNaming(false)} />
      </li>
    );
  }
  const files = draft.scenario.files.slice(1).map(({ name }) => name);
  const saved = new Date(draft.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const name = (verb: string): string => `${verb} ${draft.title}`;
  return (
    <li>
      <div>
        {isDeleted ? (
          <del>{draft.title}</del>
        ) : player ? (
          <b>{draft.title}</b>
        ) : (
          <a href={draftAddress(id, draft.scenario)}>{draft.title}</a>
        )}
        {player && <span class="badge">Open</span>}
        {hasSecrets(draft.scenario) && <span class="badge">Lecturer's copy</span>}
        {isUnsaved(id) && <span class="badge unsaved">Not saved</span>}
        <small>
          {saved} · {files.join(", ")}
        </small>
      </div>
      {!isDeleted && (
        <>
          <IconButton icon="edit" label={name("Rename")} onClick={() => setNaming(true)} />
          <IconButton icon="copy" label={name("Duplicate")} onClick={() => void duplicate()} />
          <IconButton
            icon="download"
            label={name("Download")}
            onClick={() => void downloadScenario(draft.title, newest().scenario)}
          />
        </>
      )}
      <IconButton
        icon={isDeleted ? "undo" : "bin"}
        label={isDeleted ? "Undo" : name("Delete")}
        labelled={isDeleted}
        disabled={player !== undefined}
        onClick={toggle}
      />
    </li>
  );
}
