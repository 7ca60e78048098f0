import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../app/Icon";
import type { StepTree } from "../generated/StepTree";
import type { TreeRow } from "../generated/TreeRow";
import type { Player } from "../timeline/player";

export interface TreeProps {
  player: Player;
  tree: StepTree;
}

const icons: Record<TreeRow["standing"], IconName | null> = {
  pending: null,
  working: null,
  scored: null,
  done: "check",
  failed: "close",
  abandoned: "undo",
  waiting: "pause",
};

/** Lines break only at the `gap`, and not after a variable's question mark. */
const unbroken = (text: string, gap: string): JSX.Element[] =>
  text.split(gap).map((part, index, { length }) => (
    <>
      <span class="unbroken">{index + 1 < length ? part + gap.trim() : part}</span>
      {index + 1 < length && " "}
    </>
  ));

/** A row's own look, and its source and state when it is picked. */
export function Node({
  player,
  row,
  tabIndex,
}: {
  player: Player;
  row: TreeRow;
  tabIndex: number;
}): JSX.Element {
  const { id, kind, standing, text, bindings, note, score, isCurrent, isRound, lines } = row;
  const [icon, isPicked] = [kind === "folder" ? null : icons[standing], player.stepper.look.picked === id];
  const pick = (): void => {
    if (kind === "folder") {
      fold(player, row);
      return;
    }
    player.stepper.adjust(() => ({ picked: isPicked ? null : id }));
    if (lines && !isPicked) player.pointAt(lines);
    else player.pointedAt.value = null;
  };
  return (
    <button
      type="button"
      class={`node ${kind} ${standing}`}
      tabIndex={tabIndex}
      aria-current={isCurrent ? "step" : undefined}
      aria-pressed={kind === "folder" ? undefined : isPicked}
      onClick={pick}
    >
      {kind !== "folder" && (
        <span class="unseen">
          {standing} {kind}:{" "}
        </span>
      )}
      <span class="shape">
        {icon && <Icon name={icon} />}
        <span>{unbroken(text, " ")}</span>
      </span>
      {isRound && <span class="round"> again</span>}
      {score !== null && <data class="score"> {score}</data>}
      {bindings && <span class="bindings"> {unbroken(bindings, ", ")}</span>}
      {note && <span class="note"> {unbroken(note, " ")}</span>}
    </button>
  );
}

export function Fold({
  player,
  row,
  tabIndex,
}: {
  player: Player;
  row: TreeRow;
  tabIndex: number;
}): JSX.Element | null {
  if (row.isOpen === null) return null;
  return (
    <button
      type="button"
      class="twisty"
      tabIndex={tabIndex}
      aria-label={`Under ${row.text}`}
      aria-expanded={row.isOpen}
      onClick={() => fold(player, row)}
    >
      <Icon name="forward" />
    </button>
  );
}

function fold(player: Player, { id, isOpen }: TreeRow): void {
  const set = (ids: number[], has: boolean): number[] => [
    ...ids.filter((each) => each !== id),
    ...(has ? [id] : []),
  ];
  player.stepper.adjust(({ opened, closed }) => ({
    opened: set(opened, !isOpen),
    closed: set(closed, !!isOpen),
  }));
}

/** Moves the window to the rows that lie outside it. */
export function More({ player, tree, side }: TreeProps & { side: "above" | "below" }): JSX.Element | null {
  if (tree[side] === 0) return null;
  const around = tree.above + (side === "below" ? tree.rows.length : 0);
  return (
    <button type="button" class="link" onClick={() => player.stepper.adjust(() => ({ around }))}>
      {tree[side].toLocaleString("en")} more {side}
    </button>
  );
}

/** The id of the one row that Tab reaches: the last to have had the focus, or else `anchor`. */
export function useTabStop(rows: TreeRow[], anchor?: TreeRow): [number | undefined, (id: number) => void] {
  const [focused, setFocused] = useState<number>();
  return [rows.some((row) => row.id === focused) ? focused : anchor?.id, setFocused];
}

/** Up and down go from row to row. The other keys still step. */
export function walk(event: KeyboardEvent): void {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!by || !(event.currentTarget instanceof Element) || !(event.target instanceof Element)) return;
  const rows = [...event.currentTarget.querySelectorAll("[data-row]")];
  const from = event.target.closest("[data-row]");
  event.preventDefault();
  rows[(from ? rows.indexOf(from) : -1) + by]?.querySelector<HTMLElement>(".node")?.focus();
}
