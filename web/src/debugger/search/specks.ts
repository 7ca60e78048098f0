import type { SearchSpeck } from "../../generated/SearchSpeck";

export interface Spread {
  /** For each speck, its depth and its row. A parent's row is midway between its outermost children's. */
  places: [number, number][];
  columns: number;
  rows: number;
}

/** A tree from left to right, a row for each leaf. Parents come before their children, so no stack is needed. */
export function spread(specks: Pick<SearchSpeck, "parent">[]): Spread {
  const nodes = specks.map(() => ({ depth: 0, leaves: 0, free: 0, low: Infinity, high: -Infinity }));
  const pairs = nodes.map((node, place) => ({ node, parent: nodes[specks[place]?.parent ?? -1] }));
  const upwards = pairs.toReversed();
  for (const { node, parent } of upwards) {
    node.leaves ||= 1;
    if (parent) parent.leaves += node.leaves;
  }
  for (const { node, parent } of pairs) {
    if (!parent) continue;
    [node.depth, node.free] = [parent.depth + 1, parent.free];
    parent.free += node.leaves;
  }
  const places = upwards.map(({ node: { depth, free, low, high }, parent }): [number, number] => {
    const row = low <= high ? (low + high) / 2 : free;
    if (parent) [parent.low, parent.high] = [Math.min(parent.low, row), Math.max(parent.high, row)];
    return [depth, row];
  });
  const columns = 1 + Math.max(0, ...nodes.map(({ depth }) => depth));
  return { places: places.reverse(), columns, rows: nodes[0]?.leaves ?? 1 };
}
