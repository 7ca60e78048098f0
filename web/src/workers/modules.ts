/** Every worker shares one download, so a later one needs neither the network nor this build of the site. */
const downloads = new Map<string, Promise<ArrayBuffer>>();

/** A network's sign-in page, or a host's page for a missing file, may come in the module's place. */
const XZ_FIRST_BYTE = 0xfd;

/** The packed module at an address. A download that fails is tried again when it is next asked for. */
export function moduleAt(address: string): Promise<ArrayBuffer> {
  const bytes = downloads.get(address) ?? download(address);
  downloads.set(address, bytes);
  return bytes;
}

async function download(address: string): Promise<ArrayBuffer> {
  const bytes = await fetch(address)
    .then((response) => response.arrayBuffer())
    .catch(() => null);
  if (bytes && new Uint8Array(bytes)[0] === XZ_FIRST_BYTE) return bytes;
  downloads.delete(address);
  throw new Error("The engines could not be downloaded.");
}
