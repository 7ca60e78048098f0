import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../app/Icon";
import { count } from "./words";

/** The items of one page, and the buttons that turn it. One page alone needs none. */
export function paged<Item>(
  items: Item[],
  page: Signal<number>,
  size: number,
  what: string,
): [Item[], JSX.Element | null] {
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const at = Math.min(page.value, last);
  const shown = items.slice(at * size, (at + 1) * size);
  const turn = (to: number) => () => (page.value = Math.max(0, Math.min(last, to)));
  const pager = (
    <div class="pager" role="group" aria-label={`Pages of ${what}`}>
      <span aria-live="polite">
        {count(at * size + 1)} to {count(at * size + shown.length)} of {count(items.length)}
      </span>
      <IconButton icon="start" label="First page" aria-disabled={at === 0} onClick={turn(0)} />
      <IconButton icon="back" label="Previous page" aria-disabled={at === 0} onClick={turn(at - 1)} />
      <IconButton icon="forward" label="Next page" aria-disabled={at === last} onClick={turn(at + 1)} />
      <IconButton icon="end" label="Last page" aria-disabled={at === last} onClick={turn(last)} />
    </div>
  );
  return [shown, last > 0 ? pager : null];
}
