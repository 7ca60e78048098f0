import { type Command, FROM_ELEMENT, type Report, SLIDE_START, SLIDE_STOP, VERSION } from "../host/protocol";

/** An embed's `<iframe>`, and the messages to and from it. */
export class Frame {
  readonly element = document.createElement("iframe");
  /** Messages are lost on a frame that has not loaded. */
  private unsent: unknown[] | null = [];
  private isOnSlide: boolean | null = null;
  private readonly closing = new AbortController();

  constructor(address: string, sandbox: string | null, onReport: (report: Report) => void) {
    const { element, closing } = this;
    if (sandbox !== null) element.setAttribute("sandbox", sandbox);
    element.src = address;
    element.onload = () => {
      const unsent = this.unsent ?? [];
      this.unsent = null;
      this.post(FROM_ELEMENT);
      this.tellSlide();
      for (const message of unsent) this.post(message);
    };
    const hear = ({ source, data }: MessageEvent<{ planarium?: number } | null>): void => {
      if (source === element.contentWindow && data?.planarium === VERSION) onReport(data as Report);
    };
    addEventListener("message", hear, { signal: closing.signal });
  }

  send(command: Command): void {
    this.post({ planarium: VERSION, ...command });
  }

  setOnSlide(isOnSlide: boolean): void {
    if (isOnSlide === this.isOnSlide) return;
    this.isOnSlide = isOnSlide;
    if (!this.unsent) this.tellSlide();
  }

  /** A deck enlarges its slides as pictures, which blurs a canvas. This gives the frame the pixels instead. */
  sharpen(scale: number): void {
    const factor = Math.max(1, Number(scale.toFixed(2)));
    const size = `${factor * 100}%`;
    Object.assign(this.element.style, { width: size, height: size, transform: `scale(${1 / factor})` });
  }

  close(): void {
    this.closing.abort();
    this.element.remove();
  }

  private tellSlide(): void {
    if (this.isOnSlide !== null) this.post(this.isOnSlide ? SLIDE_START : SLIDE_STOP);
  }

  /** A sandboxed or local frame has no origin to name. */
  private post(message: unknown): void {
    if (this.unsent) this.unsent.push(message);
    else this.element.contentWindow?.postMessage(message, "*");
  }
}
