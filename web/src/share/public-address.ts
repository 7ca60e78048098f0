import { computed, signal } from "@preact/signals";
import { recall, store } from "../app/storage";

/** The page's address, from what the user typed or pasted. Null if that is not one on the web. */
export function pageFrom(text: string): string | null {
  try {
    const url = new URL(/^[a-z]+:\/\//i.test(text.trim()) ? text : `https://${text.trim()}`);
    const isPlain =
      /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.host.includes("%");
    return isPlain ? url.origin + url.pathname + url.search : null;
  } catch {
    return null;
  }
}

/** Who can open an address. */
export function reachOf(address: string): "disk" | "computer" | "network" | "anyone" {
  const { protocol, hostname } = new URL(address);
  if (!/^https?:$/.test(protocol)) return "disk";
  if (/^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname)) return "computer";
  const isLocal = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.+\.local)$/.test(hostname);
  return isLocal ? "network" : "anyone";
}

/** Where the user says that the site is published. */
export const chosenPage = signal(pageFrom(recall("address") ?? ""));

/** What a shared address begins with. */
export const publicPage = computed(() => chosenPage.value ?? location.href.split("#")[0] ?? "");

/** Null goes back to the page's own address. */
export function choosePage(page: string | null): void {
  chosenPage.value = page;
  store("address", page);
}
