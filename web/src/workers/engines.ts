import { awake } from "../embed/host/sight";
import { WHOLE } from "./kits";
import type { Reply } from "./messages";
import { moduleAt } from "./modules";
import { Refusal } from "./refusal";
import type { Service } from "./service";
import { Thread } from "./thread";

/** Every call is meant to take milliseconds. One that takes this long is stuck. */
const PATIENCE_MS = 15_000;

/** When the user has moved on from it, this long is enough. */
const OVERTAKEN_MS = 1500;

/** Patience is spent a beat at a time, so an hour in a frozen tab or a closed laptop costs only one. */
const BEAT_MS = 1000;

/** The worker is gone, and every playback with it. The next call starts another. */
export class Stopped extends Error {}

interface Pending {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** The page's end of the worker that runs the Rust engines. */
export class Engines {
  /** Counts the workers that were stopped. */
  generation = 0;
  /** Called when a kit has turned out to lack something, and the whole module has taken its place. */
  onOutgrown: (() => void) | null = null;
  private module = WHOLE;
  private bytes: Promise<ArrayBuffer> | null = null;
  private worker: Thread | null = null;
  private pending: Pending[] = [];
  private whyStopped = "";
  /** When the worker started on the first pending call. */
  private startedAt = 0;
  private lastReply: Promise<unknown> = Promise.resolve();
  private watchdog: number | undefined;

  constructor(private readonly patience = PATIENCE_MS) {}

  async call<Method extends keyof Service>(
    method: Method,
    ...parameters: Parameters<Service[Method]>
  ): Promise<ReturnType<Service[Method]>> {
    // Every kind of work asks for one slice after another, so this alone halts a frame that is hidden.
    await awake();
    const worker = (this.worker ??= this.start());
    await this.bytes;
    if (worker !== this.worker) throw new Stopped(this.whyStopped);
    worker.send({ method, parameters });
    const reply = new Promise((resolve, reject) => this.pending.push({ resolve, reject }));
    this.lastReply = reply;
    if (this.pending.length === 1) this.watch();
    return reply as Promise<ReturnType<Service[Method]>>;
  }

  /** Makes ready for a page, and starts the download. The whole module serves any. */
  equip(module: string): void {
    if (!this.bytes) this.module = module;
    else if (this.module !== WHOLE && this.module !== module) {
      this.module = WHOLE;
      this.stop("");
    }
    this.worker ??= this.start();
  }

  /** Waits for the calls so far. If the one in hand turns out to be stuck, it is stopped early. */
  async overtake(): Promise<void> {
    if (this.pending.length === 0) return;
    this.watch(this.startedAt + OVERTAKEN_MS - performance.now());
    await Promise.allSettled([this.lastReply]);
  }

  /** Ends whatever the worker is doing, at once. */
  stop(why: string): void {
    this.worker?.end();
    this.worker = null;
    this.whyStopped = why;
    this.generation++;
    for (const call of this.pending.splice(0)) call.reject(new Stopped(why));
    this.watch();
  }

  /** The worker starts up while the module downloads. A failed download is reported by `call`. */
  private start(): Thread {
    const worker = new Thread(
      (reply) => this.receive(reply),
      () => this.stop("The browser has stopped the engines."),
    );
    (this.bytes = moduleAt(this.module)).then(
      (bytes) => worker.send(bytes),
      () => worker === this.worker && this.stop(""),
    );
    return worker;
  }

  private receive(reply: Reply): void {
    if ("crash" in reply && this.module !== WHOLE) {
      this.equip(WHOLE);
      this.onOutgrown?.();
      return;
    }
    // After a panic the module's memory cannot be trusted.
    if ("crash" in reply) {
      this.stop(`The engines failed: ${reply.crash}.`);
      return;
    }
    const call = this.pending.shift();
    this.watch();
    if ("value" in reply) call?.resolve(reply.value);
    else call?.reject(new Refusal(reply.refusal));
  }

  private watch(patience?: number): void {
    clearTimeout(this.watchdog);
    if (this.pending.length === 0) return;
    if (patience === undefined) this.startedAt = performance.now();
    const left = patience ?? this.patience;
    this.watchdog = window.setTimeout(
      () => (left > BEAT_MS ? this.watch(left - BEAT_MS) : this.stop("The engines took too long.")),
      Math.min(left, BEAT_MS),
    );
  }
}

export const engines = new Engines();
