import type { JSX } from "preact";
import type { Player } from "../../timeline/player";
import { Icon } from "../Icon";
import { bring } from "./bringing";
import { Chooser } from "./Chooser";
import type { Brought } from "./reading";

/** Each is a folder of `templates/`, which opens as if it had been dropped. */
const TEMPLATES = { pddl: "PDDL", textbook: "Textbook", hddl: "HDDL", jshop2: "JSHOP2", sfhrp: "SF-HRP" };

async function template(folder: string): Promise<Brought[]> {
  const { texts } = await import("./templates");
  const own = Object.entries(texts).filter(([path]) => path.includes(`/${folder}/`));
  return own.map(([path, text]) => ({ name: path.slice(path.lastIndexOf("/") + 1), blob: new Blob([text]) }));
}

/** The ways to begin with a model of one's own. */
export function Starters({ player, onStart }: { player?: Player; onStart?: () => void }): JSX.Element {
  const start = (files: Brought[] | Promise<Brought[]>): void => {
    onStart?.();
    void bring(files, player);
  };
  return (
    <div class="starters">
      <div role="group" aria-label="Your own files">
        <Chooser class="primary" onChoose={start}>
          <Icon name="folder" /> Open files
        </Chooser>
        <Chooser class="outlined" takesFolder onChoose={start}>
          Open a folder
        </Chooser>
        <span>or drop or paste them anywhere.</span>
      </div>
      <div role="group" aria-label="New from a template">
        <span>New from a template:</span>
        {Object.entries(TEMPLATES).map(([folder, label]) => (
          <button type="button" class="outlined" onClick={() => start(template(folder))}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
