import { xml } from "@codemirror/lang-xml";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import type { Extension } from "@codemirror/state";
import { Tag, tags } from "@lezer/highlight";

const CONNECTIVES =
  /^(define|and|or|not|imply|exists|forall|when|either|increase|decrease|assign|del|[-+*/<>=]+)$/i;
const DECLARES = /^(:action|:task|:method|:goal|:quest|domain|problem|goals|quests|operator)$/i;
/** Of operator and facts files. */
const SECTIONS = /^(operator|params|preconds|effects?)$/i;
/** As a scene file names them. */
const FILE = /.\.(ops|facts|pddl)$/i;

/** Parentheses take these in turn, by their depth. */
const rainbow = { depth0: Tag.define(), depth1: Tag.define(), depth2: Tag.define() };

/** An open list. */
interface Open {
  depth: number;
  /** Of the lines inside it. */
  indent: number;
  outer: Open | null;
}

/** Colours tokens by their look alone. What they mean is for the Rust reader to say. */
const pddl = StreamLanguage.define<{
  last: string;
  beforeLast: string;
  open: Open | null;
  isInComment: boolean;
  isInText: boolean;
}>({
  startState: () => ({ last: "", beforeLast: "", open: null, isInComment: false, isInText: false }),
  languageData: { commentTokens: { line: ";" }, closeBrackets: { brackets: ["("] } },
  tokenTable: rainbow,
  indent: ({ open }) => open?.indent ?? 0,
  token(stream, state) {
    if (stream.eatSpace()) return null;
    // A quest's text may run on, but not into a line that starts with a keyword or a list.
    if (state.isInText ? !stream.match(/^[:(]/, false) : !state.isInComment && stream.eat('"')) {
      stream.match(/^[^"]*/);
      state.isInText = !stream.eat('"');
      return "string";
    }
    state.isInText = false;
    if (state.isInComment || stream.match("/*")) {
      state.isInComment = !stream.match(/^.*?\*\//);
      if (state.isInComment) stream.skipToEnd();
      return "comment";
    }
    if (stream.match(/^;.*/)) return "comment";
    if (!stream.match(/^[^\s();]+/)) stream.next();
    const [token, { last, beforeLast, open }] = [stream.current(), state];
    Object.assign(state, { last: token, beforeLast: last });
    if (token === "(") {
      const indent = /[(?]/.test(stream.peek() ?? "") ? stream.column() + 1 : stream.indentation() + 2;
      state.open = { depth: open ? open.depth + 1 : 0, indent, outer: open };
      return `depth${state.open.depth % 3}`;
    }
    if (token === ")") {
      state.open = open?.outer ?? null;
      return `depth${(open?.depth ?? 0) % 3}`;
    }
    if (token.startsWith(":") || (last === "(" && SECTIONS.test(token))) return "keyword";
    if (/^(\?|<[^<>]+>$)/.test(token)) return "variableName";
    if (/^[-[]?\.?\d/.test(token)) return "number";
    if (token === "fails" && last.endsWith("]")) return "keyword";
    if (FILE.test(token)) return "string";
    if (last === "(") return CONNECTIVES.test(token) ? "operator" : "propertyName";
    if (last === "-" && beforeLast !== "(") return "typeName";
    return beforeLast === "(" && DECLARES.test(last) ? "heading" : null;
  },
});

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.tagName], color: "var(--code-keyword)" },
    { tag: [tags.operator, tags.attributeName], color: "var(--code-operator)" },
    // A line would otherwise break after a variable's `?`.
    { tag: tags.variableName, color: "var(--code-variable)", whiteSpace: "pre" },
    { tag: [tags.number, tags.atom], color: "var(--code-variable)" },
    { tag: [tags.string, tags.typeName], color: "var(--code-string)" },
    { tag: [tags.bracket, tags.angleBracket, tags.comment], color: "var(--faint)" },
    { tag: rainbow.depth0, color: "var(--code-depth-0)" },
    { tag: rainbow.depth1, color: "var(--code-depth-1)" },
    { tag: rainbow.depth2, color: "var(--code-depth-2)" },
    { tag: [tags.heading], fontWeight: "700" },
  ]),
);

export const isXml = (text: string): boolean => text.trimStart().startsWith("<");

export function languageOf(text: string, isToml: boolean): Extension {
  if (isToml) return [StreamLanguage.define(toml), colours];
  return [isXml(text) ? xml() : pddl, colours];
}
