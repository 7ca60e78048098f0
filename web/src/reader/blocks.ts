// The fenced blocks that make a page a lesson. `live.ts` brings them to life, and `docs/lessons/your-own.md` gives their form.

interface Inner {
  escape: (text: string) => string;
  /** Markdown as paragraphs, or as one line. */
  block: (text: string) => string;
  line: (text: string) => string;
}

type Block = (text: string, inner: Inner) => string;

/** Only the fields of the first line are kept, so a figure or an exercise always opens in this site. */
function linked(text: string): [fields: string, rest: string] {
  const [link = "", ...rest] = text.split("\n");
  return [link.slice(link.indexOf("#") + 1).trim(), rest.join("\n")];
}

const figure: Block = (text, { escape, line }) => {
  const [fields, caption] = linked(text);
  const asked = new URLSearchParams(fields);
  const view = asked.get("view") ?? "stage";
  const shape = view === "stage" ? " stage-only" : asked.get("large") === "1" ? " large" : "";
  return `<figure class="panes-${Math.min(view.split(",").length, 3)}${shape}"><planarium-scenario data-fields="${escape(fields)}"></planarium-scenario>
    <figcaption>${line(caption)}</figcaption></figure>`;
};

const OPTION = /^- \[([ x])\] (.*)$/gm;

const predict: Block = (text, { block, line }) => {
  const [asked = "", ...answer] = text.split(/^---$/m);
  const options = [...asked.matchAll(OPTION)].map(
    ([, mark, words = ""]) =>
      `<button type="button" ${mark === "x" ? "data-right" : ""}>${line(words)}</button>`,
  );
  return `<section class="predict"><p class="label">Predict</p>${block(asked.replace(OPTION, ""))}
    <div class="options" role="group" aria-label="Your prediction">${options.join("")}</div>
    <p class="verdict" role="status"></p></section><div class="answer" hidden>${block(answer.join("---"))}</div>`;
};

const exercise: Block = (text, { escape, block }) => {
  const [fields, words] = linked(text);
  return `<section class="exercise"><p class="label">Exercise</p>${block(words)}
    <p><a class="action" data-fields="${escape(fields)}">Open the exercise</a></p></section>`;
};

export const BLOCKS = new Map(Object.entries({ figure, predict, exercise }));
