import { computed, effect, signal } from "@preact/signals";
import type { Theme } from "../stage/painter";
import { recall, store } from "./storage";

const darkness = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkness.matches);
darkness.addEventListener("change", ({ matches }) => (systemIsDark.value = matches));
const chosen = signal(recall("theme"));
/** That of the address. It is never stored. */
export const imposed = signal<Theme | null>(null);

export const theme = computed((): Theme => {
  if (imposed.value) return imposed.value;
  if (chosen.value === "light" || chosen.value === "dark") return chosen.value;
  return systemIsDark.value ? "dark" : "light";
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

/** Going back to the system's theme follows the system again. */
export function switchTheme(): void {
  const next = theme.peek() === "dark" ? "light" : "dark";
  imposed.value = null;
  chosen.value = (next === "dark") === systemIsDark.peek() ? null : next;
  store("theme", chosen.peek());
}
