// What to paste into each kind of host. docs/embedding.md says why they differ.

interface Embedding {
  address: string;
  title: string;
  width: number;
  height: number;
  /** The address of a picture, for paper and for the wait. */
  poster: string | null;
}

export interface Host {
  label: string;
  /** What fits under a heading, in its default layout. */
  size: readonly [width: number, height: number];
  /** Where the snippet goes. */
  advice: string;
  takesPoster: boolean;
  snippet: (embedding: Embedding) => string;
}

export const HOSTS = {
  html: {
    label: "Plain HTML",
    size: [960, 600],
    advice:
      "Paste it into the page. It loads when it is scrolled into view. For a clicker to go through its stops, add the attribute clicker.",
    takesPoster: true,
    snippet: (embedding) => `${element(embedding)}\n${script(embedding)}`,
  },
  reveal: {
    label: "reveal.js",
    size: [960, 560],
    advice: "Paste it into a slide's section. A clicker goes through the stops, then on to the next slide.",
    takesPoster: true,
    snippet: (embedding) => `${element(embedding, "", CENTRED)}\n${script(embedding)}`,
  },
  quarto: {
    label: "Quarto",
    size: [1000, 560],
    advice: "Paste it into the .qmd file of a document or of reveal.js slides.",
    takesPoster: true,
    snippet: (embedding) =>
      ["```{=html}", element(embedding, EXTERNAL, CENTRED), script(embedding, EXTERNAL), "```"].join("\n"),
  },
  slidev: {
    label: "Slidev",
    size: [860, 410],
    advice: "Paste it into slides.md, with a blank line above and below.",
    takesPoster: true,
    // Vue would look for a component of the element's name, and refuses a plain script in a template.
    snippet: (embedding) =>
      `<div v-pre>\n${element(embedding, "", CENTRED)}\n</div>\n` +
      `<component is="script" src="${escape(scriptAddress(embedding.address))}" />`,
  },
  course: {
    label: "A course system",
    size: [800, 500],
    advice: "Paste it into the HTML view of a page in Moodle, Canvas or the like. It has no script.",
    takesPoster: false,
    snippet: ({ address, title, width, height }) =>
      `<iframe src="${escape(address)}" title="${escape(title)}" width="${width}" height="${height}" ` +
      `loading="lazy" style="max-width:100%;border:0"></iframe>\n` +
      `<p><a href="${escape(address)}">${escape(title)}</a></p>`,
  },
} satisfies Record<string, Host>;

const CENTRED = ";margin:auto";
/** Without it, Quarto's self-contained output downloads the address and puts it in the file. */
const EXTERNAL = ' data-external="1"';

/** Beyond HTML's own, these start something in Markdown, Vue, Quarto's shortcodes or a maths plugin. */
function escape(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replace(/[<>"'`{}[\]$\\\p{Cc}]/gu, (character) => `&#${character.charCodeAt(0)};`);
}

/** Beside the page, whether that is the site or the single file. */
const scriptAddress = (address: string): string => new URL("planarium.js", address).href;

const script = ({ address }: Embedding, more = ""): string =>
  `<script src="${escape(scriptAddress(address))}" defer${more}></script>`;

function element({ address, title, width, height, poster }: Embedding, more = "", style = ""): string {
  const size = `width:${width}px;max-width:100%;aspect-ratio:${width}/${height}`;
  const picture = poster === null ? "" : `\n  <img alt="${escape(title)}" src="${escape(poster)}">\n`;
  return (
    `<planarium-scenario src="${escape(address)}"\n` +
    `  title="${escape(title)}" style="${size}${style}"${more}>${picture}</planarium-scenario>`
  );
}
