/** Web storage, which throws in a sandboxed frame and when it is full. Keys are kept apart from other sites'. */
const PREFIX = "planarium:";

type Span = "local" | "session";

const storage = (span: Span): Storage => (span === "local" ? localStorage : sessionStorage);

export function recall(key: string, span: Span = "local"): string | null {
  try {
    return storage(span).getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null forgets. Returns whether it worked. */
export function store(key: string, value: string | null, span: Span = "local"): boolean {
  try {
    if (value === null) storage(span).removeItem(PREFIX + key);
    else storage(span).setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each key that begins with it. */
export function keysUnder(start: string, span: Span = "local"): string[] {
  try {
    const keys = Object.keys(storage(span)).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}

export const newKey = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
