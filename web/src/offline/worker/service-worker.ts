// Keeps the site for use without a network. Each build has a cache of its own. Files in assets/ have their
// hashes in their names, so any cache may answer for them. Other files come from the network when it answers.

declare const self: ServiceWorkerGlobalScope;
/** The build writes this. Paths are relative to the site. */
declare const BUILD: { id: string; files: string[] };

const { scope } = self.registration;
const PREFIX = `planarium ${scope} `;
const CACHE = PREFIX + BUILD.id;
/** A tab that is open during an update still finds its own build's files. */
const BUILDS_KEPT = 3;
/** A lecture hall's network may connect, and then never answer. */
const PATIENCE_MS = 2500;

const isHashed = (file: string): boolean => file.startsWith("assets/");
const isKit = (file: string): boolean => file.endsWith(".xz") && !isWholeModule(file);
const isWholeModule = (file: string): boolean => file.startsWith("assets/engines_bg");
const withoutHash = (file: string): string =>
  isHashed(file) ? file.replace(/-[\w-]{8}(?=\.\w+$)/, "") : file;
const fileAt = (address: string): string =>
  address
    .replace(/[?#].*/, "")
    .slice(scope.length)
    .replace(/(^|\/)$/, "$1index.html");

/** Newest first. */
const builds = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

async function stored(file: string): Promise<Response | undefined> {
  for (const cacheName of isHashed(file) ? await builds() : [CACHE]) {
    const response = await caches.match(scope + file, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

async function keep(files: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const add = async (file: string): Promise<void> => {
    if (await cache.match(scope + file, { ignoreVary: true })) return;
    const response =
      (await stored(file)) ??
      (await fetch(scope + file, { cache: isHashed(file) ? "force-cache" : "no-cache" }));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // A navigation refuses an answer that was redirected, as some hosts do with index.html.
    await cache.put(scope + file, new Response(response.body, response));
  };
  await Promise.all(files.map(add));
}

/** The whole module stands in for any kit, so kits are kept only where a frame has used them. */
const WHOLE_SITE = BUILD.files.filter((file) => !isKit(file));
/** Its presence in a cache says that the whole site is wanted. */
const MARK = `${scope}whole-site`;

async function keepAll(): Promise<void> {
  await keep(WHOLE_SITE);
  await (await caches.open(CACHE)).put(MARK, new Response());
}

/** An update takes over only once it has all that the last build had. */
async function install(): Promise<void> {
  const older = await Promise.all((await builds()).map(async (name) => (await caches.open(name)).keys()));
  const addresses = older.flat().map(({ url }) => url);
  const had = new Set(addresses.map((address) => withoutHash(fileAt(address))));
  await keep(BUILD.files.filter((file) => file === "index.html" || had.has(withoutHash(file))));
  if (addresses.includes(MARK)) await keepAll();
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const others = (await builds()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(BUILDS_KEPT - 1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, file: string): Promise<Response> {
  const copy = await stored(file);
  if (copy && isHashed(file)) return copy;
  const whole = isKit(file) ? BUILD.files.find(isWholeModule) : undefined;
  const fallback = copy ?? (whole === undefined ? undefined : await stored(whole));
  if (!fallback) return fetch(request);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, fallback));
  const fresh = fetch(request).then(
    (response) => (response.status < 400 ? response : fallback),
    () => fallback,
  );
  return Promise.race([fresh, late]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = fileAt(request.url);
  if (isHashed(file) || BUILD.files.includes(file)) event.respondWith(answer(request, file));
});

// A page asks for "all", or for the addresses that it has loaded. The answer is whether they are kept.
self.addEventListener("message", (event) => {
  const wanted = event.data as "all" | string[];
  const files = wanted === "all" ? [] : wanted.filter((address) => address.startsWith(scope)).map(fileAt);
  const work = wanted === "all" ? keepAll() : keep(files.filter((file) => BUILD.files.includes(file)));
  const tell = (isKept: boolean): void => event.ports[0]?.postMessage(isKept);
  event.waitUntil(
    work.then(
      () => tell(true),
      () => tell(false),
    ),
  );
});
