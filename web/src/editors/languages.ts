import { xml } from "@codemirror/lang-xml";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

const CONNECTIVES =
  /^(define|and|or|not|imply|exists|forall|when|either|increase|decrease|assign|[-+*/<>=]+)$/i;
const DECLARES = /^(:action|:task|:method|:goal|:quest|domain|problem|goals|quests)$/i;

/** Colours tokens by their look alone. What they mean is for the Rust reader to say. */
const pddl = StreamLanguage.define<{ last: string; beforeLast: string; isInText: boolean }>({
  startState: () => ({ last: "", beforeLast: "", isInText: false }),
  languageData: { commentTokens: { line: ";" } },
  indent: () => null,
  token(stream, state) {
    if (stream.eatSpace()) return null;
    // A quest's text may run on, but not into a line that starts with a keyword or a list.
    if (state.isInText ? !stream.match(/^[:(]/, false) : stream.eat('"')) {
      stream.match(/^[^"]*/);
      state.isInText = !stream.eat('"');
      return "string";
    }
    state.isInText = false;
    if (stream.match(/^;.*/)) return "comment";
    if (!stream.match(/^[^\s();]+/)) stream.next();
    const [token, { last, beforeLast }] = [stream.current(), state];
    Object.assign(state, { last: token, beforeLast: last });
    if (token === "(" || token === ")") return "bracket";
    if (token.startsWith(":")) return "keyword";
    if (token.startsWith("?")) return "variableName";
    if (/^-?\.?\d/.test(token)) return "number";
    if (last === "(") return CONNECTIVES.test(token) ? "operator" : "propertyName";
    if (last === "-" && beforeLast !== "(") return "typeName";
    return beforeLast === "(" && DECLARES.test(last) ? "heading" : null;
  },
});

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.tagName], color: "var(--code-keyword)" },
    { tag: [tags.operator, tags.attributeName], color: "var(--code-operator)" },
    { tag: [tags.variableName, tags.number, tags.atom], color: "var(--code-variable)" },
    { tag: [tags.string, tags.typeName], color: "var(--code-string)" },
    { tag: [tags.bracket, tags.angleBracket, tags.comment], color: "var(--faint)" },
    { tag: [tags.heading], fontWeight: "700" },
  ]),
);

export const isXml = (text: string): boolean => text.trimStart().startsWith("<");

/** A scenario's first file is its manifest. */
export function languageOf(text: string, isManifest: boolean): Extension {
  if (isManifest) return [StreamLanguage.define(toml), colours];
  return [isXml(text) ? xml() : pddl, colours];
}
