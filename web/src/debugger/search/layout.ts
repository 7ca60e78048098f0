import type { SearchNode } from "../../generated/SearchNode";

/** All lengths are in ems of the drawing. Its type is monospaced, so nothing need be measured. */
export const LETTER = 0.6 * 0.82;
const GAP = 1.7;
const [NODE_HEIGHT, DROPPED_HEIGHT] = [3, 1.75];
/** From the top of a node to the middle of its badge, where its edges meet it. */
const WIRE = 2.1;

export interface Placed {
  node: SearchNode;
  parent: Placed | undefined;
  under: Placed[];
  depth: number;
  x: number;
  y: number;
  width: number;
  height: number;
  /** The height at which its edges meet it. */
  wire: number;
}

export const isDropped = ({ fate }: SearchNode): boolean => fate === "duplicate" || fate === "pruned";

export const values = ({ g, h, f }: SearchNode): [string, string][] =>
  Object.entries({ g, h, f }).flatMap(([name, value]) => (value === null ? [] : [[name, value]]));

/** The word that a node carries when its shape is not enough. */
export const TAGS: Partial<Record<SearchNode["fate"], string>> = {
  goal: "★ goal",
  "dead-end": "dead end",
  "cut-off": "cut off",
  replaced: "replaced",
  abandoned: "left",
};

function widthOf(node: SearchNode): number {
  const digits = String(node.number ?? "").length;
  if (isDropped(node)) return (node.action.length + digits + 2) * LETTER + 1.5;
  const words = [...values(node).map((pair) => pair.join("")), TAGS[node.fate] ?? ""].join(" ").trim();
  const badge = (digits + words.length) * LETTER + 1.2 + (node.hidden > 0 ? 2.4 : 0);
  return Math.max(badge, node.action.length * LETTER + 0.5);
}

/** A tree from left to right, a row for each leaf. The nodes come back in the order of reading. */
export function layOut(nodes: SearchNode[]): { placed: Placed[]; width: number; height: number } {
  const [byId, widths, placed] = [new Map<number | null, Placed>(), [] as number[], [] as Placed[]];
  for (const node of nodes) {
    const parent = byId.get(node.parent);
    const [depth, height] = [(parent?.depth ?? -1) + 1, isDropped(node) ? DROPPED_HEIGHT : NODE_HEIGHT];
    const each = { node, parent, under: [], depth, x: 0, y: 0, width: widthOf(node), height, wire: 0 };
    byId.set(node.id, each);
    parent?.under.push(each);
    // A leaf has its row to itself, so only parents need fit their column.
    if (parent) widths[parent.depth] = Math.max(widths[parent.depth] ?? 0, parent.width);
  }
  /** Gives the bottom of the subtree. */
  const place = (each: Placed, x: number, top: number): number => {
    placed.push(each);
    const offset = isDropped(each.node) ? each.height / 2 : WIRE;
    const next = x + (widths[each.depth] ?? 0) + GAP;
    // An only child is level with its parent, even if it is not as tall.
    const start = top + (each.under.length === 1 ? NODE_HEIGHT - (each.under[0]?.height ?? 0) : 0);
    const bottom = each.under.reduce((top, child) => place(child, next, top), start);
    const middle = ((each.under[0]?.wire ?? top) + (each.under.at(-1)?.wire ?? top)) / 2;
    each.x = x;
    each.y = Math.max(top, middle - offset);
    each.wire = each.y + offset;
    return Math.max(bottom, each.y + each.height);
  };
  const root = byId.get(nodes[0]?.id ?? null);
  const height = root ? place(root, root.node.parent === null ? 0 : GAP, 0) : 0;
  return { placed, height, width: Math.max(0, ...placed.map(({ x, width }) => x + width)) };
}

/** An edge that leaves and arrives level. */
export function curve(x1: number, y1: number, x2: number, y2: number): string {
  const middle = (x1 + x2) / 2;
  return `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`;
}

export function edge({ parent, x, wire }: Placed): string {
  if (!parent) return `M0 ${wire}H${x}`;
  const bend = x - GAP;
  return `M${parent.x + 1} ${parent.wire}H${bend}${curve(bend, parent.wire, x + 0.2, wire)}`;
}
