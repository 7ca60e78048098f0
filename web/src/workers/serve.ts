import { XzReadableStream } from "xz-decompress";
import type { Diagnostic } from "../generated/Diagnostic";
import initialize from "../generated/wasm/engines";
import type { Reply, Request } from "./messages";
import { service } from "./service";

let ready: Promise<unknown> = Promise.resolve();

const unpack = (packed: ArrayBuffer): Promise<ArrayBuffer> =>
  new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer();

async function answer({ method, parameters }: Exclude<Request, ArrayBuffer>): Promise<Reply> {
  try {
    await ready;
    const methods: Record<typeof method, (...parameters: never) => unknown> = service;
    return { value: Reflect.apply(methods[method], service, parameters) };
  } catch (thrown) {
    return Array.isArray(thrown) ? { refusal: thrown as Diagnostic[] } : { crash: String(thrown) };
  }
}

/** Answers the page's calls, in a worker or at the far end of a channel. */
export function serve(port: Pick<MessagePort, "onmessage"> & { postMessage(reply: Reply): void }): void {
  port.onmessage = ({ data }: MessageEvent<Request>) => {
    if (data instanceof ArrayBuffer) ready = initialize({ module_or_path: unpack(data) });
    else void answer(data).then((reply) => port.postMessage(reply));
  };
}
