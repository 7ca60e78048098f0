import { signal } from "@preact/signals";

/** Whether the whole site would now work without a network. */
export const isKept = signal(false);

let isWatching = false;

/** A frame keeps only what it loads, so that it downloads no more than that. */
export function keepOffline(wholeSite: boolean): void {
  if (import.meta.env.MODE !== "production") return;
  // Sandboxed frames, private windows and plain http have no service workers.
  (wholeSite ? keepAll() : keepLoaded()).catch(() => null);
}

async function worker(): Promise<ServiceWorker | null> {
  await navigator.serviceWorker.register("service-worker.js").catch(() => null);
  return (await navigator.serviceWorker.ready).active;
}

async function keepAll(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<boolean>) => (isKept.value = data);
  (await worker())?.postMessage("all", [port2]);
}

async function keepLoaded(): Promise<void> {
  if (isWatching) return;
  isWatching = true;
  await worker();
  new PerformanceObserver((list) => {
    const addresses = list.getEntries().map(({ name }) => name);
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(addresses));
  }).observe({ type: "resource", buffered: true });
}
