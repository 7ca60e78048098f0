import { asEmbed, type Command, type Direction, type Report, type State } from "../host/protocol";
import { arrival, type Clickable, handOn, isInDeck, isOnShow, isPrinting, onShow, scaleOf } from "./deck";
import { Frame } from "./frame";

/** The cover is a link around the poster, or the title. It shows until the frame has started, and on paper. */
const STYLE = `
:host{display:block;position:relative;overflow:hidden;aspect-ratio:8/5;break-inside:avoid}
:host([hidden]){display:none}
iframe,a{position:absolute;top:0;left:0;width:100%;height:100%;border:0;transform-origin:0 0}
a{z-index:1;display:grid;grid-template:100%/100%;place-items:center;color:inherit}
::slotted(img){width:100%!important;height:100%!important;max-width:none!important;max-height:none!important;margin:0!important;object-fit:contain}
.started{display:none}
@media print{.poster{display:grid}.poster~iframe{visibility:hidden}}`;

/** `<planarium-scenario>`: a frame that loads when first seen, with a poster, and a clicker in a deck. */
export class ScenarioElement extends HTMLElement {
  static readonly observedAttributes = ["src"];
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #cover = document.createElement("a");
  readonly #words = new Text();
  readonly #inView = new IntersectionObserver((entries) => {
    this.#isInView = entries.at(-1)?.isIntersecting === true;
    this.#update();
  });
  /** Decks show and scale their slides through the attributes of what is around us. */
  readonly #around = new MutationObserver(() => this.#update());
  readonly #clickable: Clickable = { element: this, advance: (direction) => this.#advance(direction) };
  #isInView = false;
  #frame: Frame | null = null;
  #state: State | null = null;
  /** Commands that came before the frame. */
  #early: Command[] = [];
  /** The way that the clicker came, until the stops are known. */
  #arrival: Direction | null = null;

  constructor() {
    super();
    // Unlike a style element, this gets past a strict content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    this.#cover.target = "_blank";
    const slot = document.createElement("slot");
    slot.addEventListener("slotchange", () => this.#dress());
    this.#cover.append(slot, this.#words);
    this.#root.append(this.#cover);
  }

  send(command: Command): void {
    if (this.#frame) this.#frame.send(command);
    else this.#early.push(command);
  }

  connectedCallback(): void {
    this.#dress();
    this.#inView.observe(this);
    if (!isInDeck(this)) return;
    for (let around = this.parentElement; around; around = around.parentElement)
      this.#around.observe(around, { attributeFilter: ["class", "style"] });
  }

  disconnectedCallback(): void {
    this.#inView.disconnect();
    this.#around.disconnect();
    this.#isInView = false;
    this.#unload();
  }

  attributeChangedCallback(_: string, old: string | null, now: string | null): void {
    if (old === now) return;
    this.#unload();
    this.#dress();
    if (this.#isInView) this.#update();
  }

  /** Null unless it is that of a page. */
  get #address(): string | null {
    const source = this.getAttribute("src");
    if (!source || !URL.canParse(source, document.baseURI)) return null;
    const address = new URL(source, document.baseURI);
    address.hash = asEmbed(address.hash);
    return /^(https?|file):$/.test(address.protocol) && !source.startsWith("#") ? address.href : null;
  }

  #dress(): void {
    const address = this.#address;
    if (address) this.#cover.href = address;
    else this.#cover.removeAttribute("href");
    this.#cover.ariaLabel = this.title || null;
    const hasPoster = this.childElementCount > 0;
    this.#cover.classList.toggle("poster", hasPoster);
    this.#words.data = hasPoster ? "" : address ? this.title : "This src is not the address of a playground.";
  }

  #update(): void {
    const inDeck = isInDeck(this);
    const shows = isPrinting() ? this.childElementCount === 0 : isOnShow(this, this.#isInView);
    if (shows) this.#frame ??= this.#load();
    if (!inDeck) return;
    this.#frame?.setOnSlide(shows);
    if (!shows) {
      onShow.delete(this.#clickable);
      return;
    }
    this.#frame?.sharpen(scaleOf(this));
    if (onShow.has(this.#clickable)) return;
    onShow.add(this.#clickable);
    this.#arrival = arrival();
    this.#arrive();
  }

  #load(): Frame | null {
    const address = this.#address;
    if (!address) return null;
    const frame = new Frame(address, this.getAttribute("sandbox"), (report) => this.#hear(report));
    frame.element.title = this.title || "Planarium";
    // A poster stays until there is something better, which with no network may be never.
    if (this.childElementCount === 0) this.#cover.classList.add("started");
    this.#root.append(frame.element);
    for (const command of this.#early.splice(0)) frame.send(command);
    return frame;
  }

  #unload(): void {
    this.#frame?.close();
    this.#frame = this.#state = null;
    this.#cover.classList.remove("started");
    onShow.delete(this.#clickable);
  }

  #hear(report: Report): void {
    this.#cover.classList.add("started");
    if (report.event === "state") {
      this.#state = report;
      this.#arrive();
    }
    if (report.event === "end" && onShow.has(this.#clickable)) handOn(report.direction, this.#clickable);
    this.dispatchEvent(new CustomEvent("planarium", { detail: report, bubbles: true }));
  }

  /** The clicker enters at the first stop, or backwards at the last. Any other way in finds it as it was. */
  #arrive(): void {
    const [state, direction] = [this.#state, this.#arrival];
    if (!state || !direction) return;
    this.#arrival = null;
    const stop = direction > 0 ? Math.min(1, state.stop ?? 0) : state.stops;
    if (stop === (state.stop ?? 0)) return;
    this.#state = { ...state, stop };
    this.send({ command: "seek", stop });
  }

  /** A frame that has not started has no stops yet, so a slow network never holds up the talk. */
  #advance(direction: Direction): boolean {
    const stop = (this.#state?.stop ?? 0) + direction;
    if (!this.#state || stop < 1 || stop > this.#state.stops) return false;
    this.send({ command: "step", stops: direction });
    return true;
  }
}
