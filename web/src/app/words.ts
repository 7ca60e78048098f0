export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The engines' messages and hints come with no capital and no full stop. */
export const sentence = (text: string): string => capital(text) + (/[.?]$/.test(text) ? "" : ".");

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
