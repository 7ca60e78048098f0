/** A JSON value as TOML on one line. TOML has no null, so a key that holds one is left out. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  const pairs = Object.entries(value)
    .filter(([, each]) => each !== null && each !== undefined)
    .map(([key, each]) => `${/^[\w-]+$/.test(key) ? key : inline(key)} = ${inline(each)}`);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}
