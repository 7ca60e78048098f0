/** "10,000". The first use of `Intl` would hold up the start of the page by tens of milliseconds. */
export const formatTick = (tick: number): string => String(tick).replace(/\B(?=(\d{3})+$)/g, ",");

/** `lanes.css` gives each its colour. */
export const phaseClass = (phase: string): string => `phase phase-${phase.replace(" ", "-")}`;

export const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
