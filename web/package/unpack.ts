/**
 * A module comes inside a script, gzipped and in base64. That is the one way that works alike in Node, in a browser
 * and through any bundler.
 */
export async function compiled(packed: string): Promise<WebAssembly.Module> {
  const [text, unzip] = [atob(packed), new DecompressionStream("gzip")];
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return WebAssembly.compile(await new Response(new Blob([bytes]).stream().pipeThrough(unzip)).arrayBuffer());
}
