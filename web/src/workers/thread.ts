import type { Reply, Request } from "./messages";
// Inline, because neither `file://` nor a sandboxed frame may load a worker from an address.
import EngineWorker from "./worker?worker&inline";

/**
 * Where the engines run: in a worker, or on the page's own thread if a strict host refuses workers. There,
 * too, each call is a task of its own and lasts a slice, so the page is painted in between.
 */
export class Thread {
  private port: Worker | MessagePort | null = null;
  /** A refusal comes late, so requests are kept until a reply shows that the worker runs. */
  private unheard: Request[] | null = [];

  constructor(
    private readonly onReply: (reply: Reply) => void,
    private readonly onFailure: () => void,
  ) {
    try {
      this.listen(new EngineWorker()).onerror = () => (this.unheard ? this.moveToPage() : onFailure());
    } catch {
      this.moveToPage();
    }
  }

  send(request: Request): void {
    this.unheard?.push(request);
    this.port?.postMessage(request);
  }

  end(): void {
    if (this.port instanceof MessagePort) this.port.close();
    else this.port?.terminate();
    if (this.port) this.port.onmessage = null;
    this.port = this.unheard = null;
  }

  private listen<Port extends Worker | MessagePort>(port: Port): Port {
    port.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.unheard = null;
      this.onReply(data);
    };
    this.port = port;
    return port;
  }

  private moveToPage(): void {
    const [{ port1, port2 }, unheard] = [new MessageChannel(), this.unheard ?? []];
    this.end();
    this.listen(port1);
    for (const request of unheard) this.send(request);
    import("./serve?fresh").then(
      ({ default: fresh }) => this.port && fresh().serve(port2),
      () => this.port && this.onFailure(),
    );
  }
}
