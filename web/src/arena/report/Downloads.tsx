import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../app/Dialog";
import { Icon, IconButton } from "../../app/Icon";
import type { Printout } from "../../workers/arena-service";
import { downloadResults } from "../leaving";
import type { Run } from "../run";
import "../../app/dialog.css";

const PRINTOUTS: [Printout, string, string][] = [
  ["standings", "Standings as CSV", "A row for each entry: overall, by map and by speed."],
  ["pairs", "Pairs as CSV", "The same for each pair, with its tests."],
  ["games", "Games as CSV", "A row for each side of each game."],
  ["json", "Everything as JSON", "With every entry’s sources. It opens here again, in any browser."],
];

export function Downloads({ run }: { run: Run }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton class="outlined" icon="download" label="Download" labelled onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Download the results" onClose={() => setOpen(false)}>
          <div class="printouts">
            {PRINTOUTS.map(([form, label, about]) => (
              <>
                <button type="button" class="outlined" onClick={() => void downloadResults(run, form)}>
                  <Icon name="download" /> {label}
                </button>
                <p class="aside">{about}</p>
              </>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
