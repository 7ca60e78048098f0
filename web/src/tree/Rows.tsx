import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../app/Icon";
import { ItemForm } from "./ItemForm";
import { indent, ItemRow } from "./ItemRow";
import { marksOf } from "./marks";
import type { Outliner } from "./outliner";

/** No more rows than this are in the page at once. */
const PAGE = 150;

export function Rows({ outliner }: { outliner: Outliner }): JSX.Element {
  const marks = useMemo(() => marksOf(outliner), [outliner]);
  const [items, opened, sought] = [outliner.items.value, outliner.opened.value, outliner.sought.value];
  const [list, wanted] = [useRef<HTMLUListElement>(null), useSignal(0)];
  const pages = Math.ceil(items.length / PAGE);
  const soughtAt = items.findIndex(({ key }) => key === sought?.key);
  const page = soughtAt >= 0 ? Math.floor(soughtAt / PAGE) : Math.min(wanted.value, pages - 1);

  useLayoutEffect(() => {
    if (!sought) return;
    const rows = list.current?.querySelectorAll<HTMLElement>("[data-key]") ?? [];
    const row = [...rows].find(({ dataset }) => dataset.key === sought.key);
    if (sought.takesFocus) row?.querySelector("button")?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
    wanted.value = page;
    outliner.sought.value = null;
  }, [sought]);

  const turnTo = (next: number): void => {
    const first = items[Math.max(0, Math.min(next, pages - 1)) * PAGE];
    if (first) outliner.sought.value = { key: first.key, takesFocus: false };
  };
  return (
    <>
      <ul ref={list} class="items" aria-label="Tree">
        {items.slice(page * PAGE, (page + 1) * PAGE).flatMap((item) => [
          <ItemRow key={item.key} {...{ outliner, marks, item }} isOpen={item.key === opened?.key} />,
          // Keyed apart from its row, so that it keeps the focus when the row is renamed.
          ...(item.key === opened?.key
            ? [
                <li key={opened.visit} class="item opened" style={indent(item)} ref={reveal}>
                  <ItemForm outliner={outliner} item={item} />
                </li>,
              ]
            : []),
        ])}
      </ul>
      {pages > 1 && (
        <div class="pages">
          <IconButton
            icon="back"
            label="Earlier rows"
            disabled={page === 0}
            onClick={() => turnTo(page - 1)}
          />
          <select
            aria-label="Rows"
            value={page}
            onChange={({ currentTarget }) => turnTo(currentTarget.selectedIndex)}
          >
            {Array.from({ length: pages }, (_, each) => (
              <option
                value={each}
              >{`${each + 1} of ${pages}: from ${items[each * PAGE]?.node.name ?? ""}`}</option>
            ))}
          </select>
          <IconButton
            icon="forward"
            label="Later rows"
            disabled={page === pages - 1}
            onClick={() => turnTo(page + 1)}
          />
        </div>
      )}
    </>
  );
}

/** Shows as much of a new form as there is room for under its row. */
function reveal(form: HTMLElement | null): void {
  requestAnimationFrame(() => {
    form?.scrollIntoView({ block: "nearest" });
    form?.previousElementSibling?.scrollIntoView({ block: "nearest" });
  });
}
