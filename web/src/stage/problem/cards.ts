// A state in which nothing has a position: a card for each object, and an arrow for each fact that joins two.

import type { Box, Point } from "../painter";
import { mix, palette } from "../palette";
import { box, line } from "../shapes";
import { course } from "./course";
import { contains, floorplanOf } from "./floorplan";
import { COLOURS, type Colours, dye, letter } from "./ink";
import { passage, type ProblemScene } from "./motion";
import { arrowhead } from "./paths";
import { LINE, PLATE } from "./plots";
import { about, changing, compared, said, type Sign } from "./tags";

/** With more arrows than this, only those that change, or that touch the card under the pointer, are labelled. */
const MOST_LABELS = 8;

/** Among more cards than this, arrows run straight. */
const MOST_AVOIDED = 40;

/** The least scale at which a card shows its words. */
const LEAST_READABLE = 0.4;

interface Card extends Box {
  lines: [string, Sign][];
}

interface Arrow {
  from: number;
  to: number;
  words: string[];
  sign: Sign;
  isFixed: boolean;
}

const tint = (sign: Sign, { faint, text }: Colours): string =>
  sign === "" ? faint : mix(sign === "+ " ? palette.leaf : palette.red, text, 0.3);

/** Each is as tall as its facts need. */
function cardsOf(stage: ProblemScene): Map<number, Card> {
  const [{ shown, to }, cards] = [passage(stage), new Map<number, Card>()];
  for (const [thing, site] of floorplanOf(stage).sites) {
    const lines = changing(about(shown.scene.tags, thing), about(to.tags, thing));
    const most = Math.floor((site.height - PLATE) / LINE);
    if (lines.length > most) lines.splice(most - 1, Infinity, [`and ${lines.length - most + 1} more`, ""]);
    cards.set(thing, { ...site, height: PLATE + (lines.length > 0 ? lines.length * LINE + 10 : 2), lines });
  }
  return cards;
}

export function paintCards(context: CanvasRenderingContext2D, stage: ProblemScene): void {
  const [{ things }, colours, cards] = [stage.scenery, COLOURS[stage.theme], cardsOf(stage)];
  const paintLabels = paintArrows(context, stage, cards);
  const kinds = [...new Set([...cards.keys()].map((card) => things[card]?.kinds[0]))];
  const states = [...new Set(stage.scenery.start.tags.map(said))];
  const named = passage(stage).shown.action?.things ?? [];
  for (const [card, { x, y, width, height, lines }] of cards) {
    const [{ name = "", kinds: own = [] } = {}, room] = [things[card], width - 18];
    if (named.includes(card)) box(context, palette.violet, x - 4, y - 4, width + 8, height + 8, 13);
    if (stage.scale < LEAST_READABLE) {
      // Too small to read, a card takes a colour from its facts, so that changes still show.
      const text = lines.map(([fact]) => fact).join();
      if (!states.includes(text)) states.push(text);
      box(context, text ? dye(states.indexOf(text)) : colours.road, x, y, width, Math.max(height, 60), 10);
      continue;
    }
    box(context, mix(colours.floor, dye(kinds.indexOf(own[0])), 0.4), x, y, width, height, 10);
    if (lines.length > 0)
      box(context, colours.floor, x + 2, y + PLATE, width - 4, height - PLATE - 2, [0, 0, 8, 8]);
    letter(
      context,
      name,
      { x: x + width / 2, y: y + PLATE / 2 + 1 },
      { size: 15, colour: colours.text, room, weight: 700 },
    );
    lines.forEach(([text, sign], row) => {
      const style = {
        size: 13,
        colour: tint(sign, colours),
        room,
        align: "left",
        weight: sign ? 700 : 500,
      } as const;
      letter(context, text, { x: x + 9, y: y + PLATE + 4 + (row + 0.5) * LINE }, style);
    });
  }
  paintLabels();
}

/** The facts that lead from one card to another share an arrow. */
function arrowsOf(stage: ProblemScene): Map<string, Arrow> {
  const [{ shown, to: next }, arrows] = [passage(stage), new Map<string, Arrow>()];
  const paths = compared(shown.scene.paths, next.paths, ({ from, to, word }) => `${from} ${to} ${word}`);
  for (const [{ from, to, word, isFixed }, sign] of paths) {
    const arrow = arrows.get(`${from} ${to}`) ?? { from, to, words: [], sign, isFixed };
    arrow.words.push(sign + (stage.scenery.words[word] ?? ""));
    arrow.isFixed &&= isFixed;
    arrows.set(`${from} ${to}`, arrow);
  }
  return arrows;
}

/** Arrows pass under the cards. Returns what paints their labels, which go on top. */
function paintArrows(
  context: CanvasRenderingContext2D,
  stage: ProblemScene,
  cards: Map<number, Card>,
): () => void {
  const [arrows, colours, { pointer }] = [arrowsOf(stage), COLOURS[stage.theme], stage];
  const changeable = [...arrows.values()].filter(({ isFixed }) => !isFixed).length;
  const labels: [string, Point, Sign][] = [];
  let quiet = "";
  for (const { from, to, words, sign, isFixed } of arrows.values()) {
    const [one, other, back] = [cards.get(from), cards.get(to), arrows.get(`${to} ${from}`)];
    if (!one || !other) continue;
    const isPointedAt = pointer !== null && (contains(one, pointer) || contains(other, pointer));
    const isLabelled = sign !== "" || isPointedAt || (isFixed ? arrows.size : changeable) <= MOST_LABELS;
    const isQuiet = isFixed && !isLabelled;
    const { start, bend, end, middle } = course(
      one,
      other,
      isQuiet || cards.size > MOST_AVOIDED ? [] : [...cards.values()],
    );
    const stroke = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
    if (isQuiet) {
      quiet += stroke;
      continue;
    }
    line(context, sign ? tint(sign, colours) : colours.wall, sign ? 4 : 2, stroke);
    arrowhead(
      context,
      sign ? tint(sign, colours) : colours.wall,
      bend,
      end,
      1 - 7 / Math.hypot(end.x - bend.x, end.y - bend.y),
    );
    // An arrow and the one that comes back share a label if they can, and otherwise keep theirs apart.
    const isMirrored = String(back?.words) === String(words);
    const at = { ...middle };
    if (back && !isMirrored) at.y += from < to ? -9 : 9;
    if (isLabelled && !(isMirrored && from > to)) labels.push([words.join(", "), at, sign]);
  }
  line(context, colours.road, 1.2, quiet);
  return () => {
    for (const [text, at, sign] of labels.reverse())
      letter(context, text, at, {
        size: 12,
        colour: tint(sign, colours),
        room: 110,
        plate: colours.backdrop,
      });
  };
}
