import type { JSX } from "preact";
import { Chooser } from "../../app/files/Chooser";
import { Icon } from "../../app/Icon";
import { counted } from "../../app/words";
import type { Arena } from "../arena";
import { bringTo } from "../bringing";
import { downloadFiles } from "../leaving";
import { Contestants } from "./Contestants";
import { Schedule } from "./Schedule";
import { Shelved } from "./Shelved";
import "./setup.css";

export function Setup({ arena }: { arena: Arena }): JSX.Element {
  const design = arena.design.value;
  const current = arena.presets.find(
    (it) => it.design.title === design.title && it.design.seeds === design.seeds,
  )?.id;
  return (
    <>
      <nav class="presets" aria-label="Presets">
        {arena.presets.map(({ id, design: { title, entries }, games }) => (
          <a href={`#tournament=${id}`} aria-current={id === current ? "true" : undefined}>
            <Icon name={id === current ? "check" : "trophy"} />
            <strong>{title}</strong>
            <span class="aside">
              {counted(entries.length, "contestant")}, {counted(games, "game")}
            </span>
          </a>
        ))}
      </nav>
      <div class="abreast">
        <Contestants arena={arena} />
        <Schedule arena={arena} />
      </div>
      <div class="abreast">
        <section class="panel">
          <h2>Files</h2>
          <p class="aside">
            To play it elsewhere, download its files, run <code>planarium tournament FOLDER --json</code>, and
            open the results here. Shards merge.
          </p>
          <div class="actions">
            <Chooser class="outlined" onChoose={(files) => void bringTo(arena, files)}>
              <Icon name="folder" /> Open a tournament or results
            </Chooser>
            <button type="button" class="outlined" onClick={() => void downloadFiles(design)}>
              <Icon name="download" /> Download its files
            </button>
          </div>
        </section>
        <Shelved arena={arena} />
      </div>
    </>
  );
}
