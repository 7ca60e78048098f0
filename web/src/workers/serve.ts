import { XzReadableStream } from "xz-decompress";
import type { Diagnostic } from "../generated/Diagnostic";
import initialize, { type InitOutput } from "../generated/wasm/engines";
import type { Reply, Request } from "./messages";
import { service } from "./service";

let ready: Promise<InitOutput> | undefined;

const unpack = (packed: ArrayBuffer): Promise<ArrayBuffer> =>
  new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer();

const PAGE_BYTES = 1 << 16;

/** Rust traps alike for a panic and for want of memory, but after the second, the memory cannot be doubled. */
async function causeOf(thrown: unknown): Promise<string> {
  if (!("WebAssembly" in globalThis)) return "this browser has WebAssembly turned off";
  try {
    const memory = (await ready)?.memory;
    memory?.grow(memory.buffer.byteLength / PAGE_BYTES);
    return String(thrown);
  } catch (error) {
    return error instanceof RangeError ? "they ran out of memory" : `they would not start (${String(error)})`;
  }
}

async function answer({ method, parameters }: Exclude<Request, ArrayBuffer>): Promise<Reply> {
  try {
    await ready;
    const methods: Record<typeof method, (...parameters: never) => unknown> = service;
    return { value: Reflect.apply(methods[method], service, parameters) };
  } catch (thrown) {
    return Array.isArray(thrown) ? { refusal: thrown as Diagnostic[] } : { crash: await causeOf(thrown) };
  }
}

/** Answers the page's calls, in a worker or at the far end of a channel. */
export function serve(port: Pick<MessagePort, "onmessage"> & { postMessage(reply: Reply): void }): void {
  port.onmessage = ({ data }: MessageEvent<Request>) => {
    if (data instanceof ArrayBuffer) ready = initialize({ module_or_path: unpack(data) });
    else void answer(data).then((reply) => port.postMessage(reply));
  };
}
