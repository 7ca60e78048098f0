import { signal } from "@preact/signals";
import { isStageOnly, readView } from "../app/view";

/** Whether the whole site would now work without a network. */
export const isKept = signal(false);

/** The first picture and the editors come first. */
const DELAY_MS = 1500;

let isWatching = false;

/** A frame or a stage alone keeps only what it loads, and so downloads no more. Gives what calls it off. */
export function keepOffline(): () => void {
  const keep = parent === self && !isStageOnly(readView(location.hash)) ? keepAll : keepLoaded;
  // Sandboxed frames, private windows and plain http have no service workers.
  const start = (): void => void (import.meta.env.MODE === "production" && keep().catch(() => null));
  const timer = setTimeout(start, DELAY_MS);
  return () => clearTimeout(timer);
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
