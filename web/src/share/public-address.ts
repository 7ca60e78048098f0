/** Whether nobody on another computer can open it. */
export function isPrivate(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
}
