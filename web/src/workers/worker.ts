import type { Diagnostic } from "../generated/Diagnostic";
import initialize from "../generated/wasm/engines";
import type { Reply, Request } from "./messages";
import { service } from "./service";

let ready: Promise<unknown> = Promise.resolve();

async function answer({ method, parameters }: Exclude<Request, ArrayBuffer>): Promise<Reply> {
  try {
    await ready;
    const methods: Record<typeof method, (...parameters: never) => unknown> = service;
    return { value: Reflect.apply(methods[method], service, parameters) };
  } catch (thrown) {
    return Array.isArray(thrown) ? { refusal: thrown as Diagnostic[] } : { crash: String(thrown) };
  }
}

onmessage = ({ data }: MessageEvent<Request>) => {
  if (data instanceof ArrayBuffer) ready = initialize({ module_or_path: data });
  else void answer(data).then((reply) => postMessage(reply));
};
