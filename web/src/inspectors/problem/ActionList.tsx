import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../app/Icon";
import type { ChoiceGroup } from "../../generated/ChoiceGroup";
import type { Choices } from "../../generated/Choices";

/** A list this short needs no filter. */
const FEW = 12;

interface Props {
  choices: Choices;
  filter: string;
  /** By action. */
  pages: number[];
  onFilter: (filter: string) => void;
  onPages: (pages: number[]) => void;
  onTake: (step: string) => void;
}

/** The applicable steps, under their actions. */
export function ActionList({ choices, filter, pages, onFilter, onPages, onTake }: Props): JSX.Element {
  const { groups, count, isComplete } = choices;
  const [list, focused] = [useRef<HTMLDivElement>(null), useRef<HTMLElement | null>(null)];
  // A step that was picked is usually no longer applicable, and its button goes.
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = null;
    if (document.activeElement === document.body)
      list.current?.querySelector<HTMLElement>(".pick")?.focus({ preventScroll: true });
  });
  const turn = ({ action }: ChoiceGroup, page: number): void =>
    onPages(
      Array.from({ length: Math.max(pages.length, action + 1) }, (_, at) =>
        at === action ? page : (pages[at] ?? 0),
      ),
    );
  return (
    <>
      <h2>
        Applicable actions <small>{`${isComplete ? "" : "the first "}${count.toLocaleString("en")}`}</small>
      </h2>
      {(count > FEW || filter !== "") && (
        <input
          type="search"
          aria-label="Filter the actions"
          placeholder="Filter by action or object"
          spellcheck={false}
          value={filter}
          onInput={(event) => onFilter(event.currentTarget.value)}
        />
      )}
      {groups.length === 0 && (
        <p class="empty">{count > 0 ? "None of them matches." : "No action can be taken here."}</p>
      )}
      <div ref={list}>
        {groups.map((group) => (
          <div key={group.name} class="action" role="group" aria-label={group.name}>
            <p>
              <code>
                <b>{group.name}</b> {group.parameters}
              </code>
              {group.pages > 1 && <Pager group={group} onTurn={(page) => turn(group, page)} />}
            </p>
            {group.picks.map(({ step, arguments: objects }) => (
              <button
                key={step}
                type="button"
                class="outlined pick"
                aria-label={step}
                onClick={({ currentTarget }) => {
                  focused.current = currentTarget;
                  onTake(step);
                }}
              >
                {objects || step}
              </button>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

/** The pages go round. */
function Pager({ group, onTurn }: { group: ChoiceGroup; onTurn: (page: number) => void }): JSX.Element {
  const { name, page, pages } = group;
  return (
    <span class="pager">
      <IconButton
        icon="back"
        label={`Previous page of ${name}`}
        onClick={() => onTurn((page + pages - 1) % pages)}
      />
      {page + 1} / {pages}
      <IconButton icon="forward" label={`Next page of ${name}`} onClick={() => onTurn((page + 1) % pages)} />
    </span>
  );
}
