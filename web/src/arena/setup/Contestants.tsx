import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Chooser } from "../../app/files/Chooser";
import type { Brought } from "../../app/files/reading";
import { Icon, IconButton } from "../../app/Icon";
import { Told } from "../../app/Told";
import { counted } from "../../app/words";
import type { ArenaEntry } from "../../generated/ArenaEntry";
import type { Diagnostic } from "../../generated/Diagnostic";
import type { Arena } from "../arena";
import { bringTo } from "../bringing";
import { changed, type Contestant, entered } from "../form";
import { paged } from "../Pager";
import { count } from "../words";

const [PAGE, MOST_FAULTS, MANY] = [12, 3, 8];

export function Contestants({ arena }: { arena: Arena }): JSX.Element {
  const [page, sought] = [useSignal(0), useSignal("")];
  const [form, offered, { checker }] = [arena.form.value, arena.offered.value, arena];
  const { contestants } = form;
  const isLong = contestants.length > PAGE;
  const matching = contestants.filter(({ item }) =>
    item.name.toLowerCase().includes(sought.value.toLowerCase()),
  );
  const hasError = ({ item }: Contestant): number =>
    Number(checker.found.value.get(item)?.some(({ severity }) => severity === "error") ?? false);
  // In a long list, what needs mending comes first.
  const listed = isLong ? matching.toSorted((one, other) => hasError(other) - hasError(one)) : matching;
  const [shown, pager] = paged(listed, page, PAGE, "contestants");
  const tickAll = (isIn: boolean) => () =>
    arena.change({ contestants: changed(contestants, matching, { isIn }) });
  const bring = (files: Brought[]): void => void bringTo(arena, files);
  const enter = (): void => {
    arena.change(entered(form, offered));
    arena.offered.value = [];
    document.querySelector<HTMLElement>(".arena .next")?.focus();
  };
  return (
    <section class="panel" aria-busy={checker.isBusy.value}>
      <div class="heading">
        <h2>Who plays</h2>
        <span class="aside">
          {count(arena.design.value.entries.length)} of {count(contestants.length)} ticked
          {isLong && checker.isBusy.value && `, ${count(checker.found.value.size)} checked`}
        </span>
      </div>
      {offered.length > 0 && (
        <p class="offer">
          You have edited {counted(offered.length, "mind")} in the playground.
          <button type="button" class="primary" onClick={enter}>
            Enter {offered.map(({ name }) => `“${name}”`).join(" and ")}
          </button>
        </p>
      )}
      {(contestants.length > MANY || sought.value !== "") && (
        <div class="actions">
          <input
            type="search"
            aria-label="Find a contestant"
            placeholder="Find a contestant"
            value={sought.value}
            onInput={({ currentTarget }) => ([sought.value, page.value] = [currentTarget.value, 0])}
          />
          <button type="button" class="link" onClick={tickAll(true)}>
            Tick all
          </button>
          <button type="button" class="link" onClick={tickAll(false)}>
            Tick none
          </button>
        </div>
      )}
      <ul class="contestants" aria-label="Contestants">
        {shown.map((each) => (
          <Row key={each.item.name} arena={arena} contestant={each} />
        ))}
      </ul>
      {pager}
      <div class="actions">
        <Chooser class="outlined" onChoose={bring}>
          <Icon name="plus" /> Enter files or a zip
        </Chooser>
        <Chooser class="outlined" takesFolder onChoose={bring}>
          Enter a folder
        </Chooser>
        <span class="aside">or drop them anywhere. Each student’s folder is an entry.</span>
      </div>
    </section>
  );
}

function Row({ arena, contestant }: { arena: Arena; contestant: Contestant }): JSX.Element {
  const [{ contestants, isLeaderboard }, { item, isIn, isOwn, isFixed }] = [arena.form.value, contestant];
  const change = (how: Partial<Contestant>): void =>
    arena.change({ contestants: changed(contestants, [contestant], how) });
  const faults = arena.checker.found.value.get(item) ?? [];
  const errors = faults.filter(({ severity }) => severity === "error");
  const about = [item.files.map(({ name }) => name.split("/").at(-1)).join(", "), item.options.search];
  return (
    <li>
      <label class="ticked">
        <input type="checkbox" checked={isIn} onChange={() => change({ isIn: !isIn })} />
        <strong>{item.name}</strong>
      </label>
      <span class="aside about">{about.filter(Boolean).join(" · ")}</span>
      {isLeaderboard && isIn && (
        <button
          type="button"
          class="switch"
          role="switch"
          aria-label={`Opponent: ${item.name}`}
          aria-checked={isFixed}
          onClick={() => change({ isFixed: !isFixed })}
        >
          Opponent
        </button>
      )}
      {isOwn && (
        <IconButton
          icon="bin"
          label={`Remove ${item.name}`}
          onClick={() => {
            arena.change({ contestants: contestants.filter((each) => each !== contestant) });
            document.querySelector<HTMLElement>(".contestants input")?.focus();
          }}
        />
      )}
      {errors.length > 0 ? (
        <Faults entry={item} faults={errors} />
      ) : (
        faults.length > 0 && (
          <details>
            <summary>{counted(faults.length, "warning")}</summary>
            <Faults entry={item} faults={faults} />
          </details>
        )
      )}
    </li>
  );
}

function Faults({ entry, faults }: { entry: ArenaEntry; faults: Diagnostic[] }): JSX.Element {
  return (
    <ul class="faults" aria-label={`Problems of ${entry.name}`}>
      {faults.slice(0, MOST_FAULTS).map((fault) => (
        <li data-severity={fault.severity}>
          <Icon name="warning" />
          <div>
            {fault.location && (
              <code class="where">
                {fault.location.file}:{fault.location.line}:{fault.location.column}{" "}
              </code>
            )}
            <Told notice={fault} />
          </div>
        </li>
      ))}
      {faults.length > MOST_FAULTS && <li class="aside">And {count(faults.length - MOST_FAULTS)} more.</li>}
    </ul>
  );
}
