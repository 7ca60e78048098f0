/** The one palette of every stage. Painters mix these and add no colours of their own. */
export const palette = {
  ink: "#27303f",
  night: "#1b2238",
  slate: "#5b6678",
  stone: "#aab2bd",
  mist: "#e4e8ec",
  white: "#ffffff",
  cream: "#fbf3e2",
  sand: "#ecd9b0",
  tan: "#dda566",
  wood: "#b57b4b",
  bark: "#77503a",
  sky: "#bfe4f4",
  blue: "#4b8fd9",
  navy: "#2f4f86",
  teal: "#1f9e92",
  lime: "#b5dc7e",
  grass: "#8cc665",
  leaf: "#54a15c",
  pine: "#2f7553",
  yellow: "#f7cb47",
  orange: "#f2913b",
  red: "#df5347",
  pink: "#ee92b8",
  violet: "#8468c9",
  skin: "#f3c6a0",
} as const;

export const fontFamily = "Figtree, system-ui, sans-serif";

/** `share` of the way from one `#rrggbb` colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [start, end] = [parseInt(from.slice(at, at + 2), 16), parseInt(to.slice(at, at + 2), 16)];
    return Math.round(start + (end - start) * Math.min(1, Math.max(0, share)))
      .toString(16)
      .padStart(2, "0");
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}
