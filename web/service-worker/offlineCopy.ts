/** A copy of one build of the companion, for when the server cannot be reached. */

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by the build: see `companionFiles` in vite.config.ts. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

const FILES = self.__WB_MANIFEST;
const PATHS = FILES.map(({ url }) => `/${url}`);
const PAGE = "/index.html";
/** An icon on a home screen opens "/", which then links to the companion. */
const OFFLINE_PAGES = ["/", "/companion"];
const PREFIX = "companion-";
/** The page names its scripts by their hashes, so its revision changes with any of them. */
const CACHE = PREFIX + FILES[PATHS.indexOf(PAGE)]?.revision;
/** Wi-Fi that leads nowhere fails no request: it lets them hang. */
const PATIENCE_MS = 10_000;
/** What a proxy answers while the server behind it is down. */
const SERVER_DOWN = [502, 503, 504];

export async function keepCopy(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(PATHS);
  // While a cluster is half upgraded, the page may come from another build than its scripts.
  const named = (await (await kept(PAGE))?.text())?.match(/\/assets\/[^"]+/g);
  if (!named?.every((path) => PATHS.includes(path))) {
    throw new Error("The server sent the page of another build.");
  }
}

export async function dropOlderCopies(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** `undefined` leaves a request to the browser, as it does every one to the API. */
export function answerFor(request: Request): Promise<Response> | undefined {
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== self.location.origin) return undefined;
  if (request.mode === "navigate") {
    const path = pathname.replace(/(.)\/$/, "$1");
    return OFFLINE_PAGES.includes(path) ? serverFirst(request, PAGE) : undefined;
  }
  if (!PATHS.includes(pathname)) return undefined;
  if (!pathname.startsWith("/assets/")) return serverFirst(request, pathname);
  // An asset's name holds its hash, so a copy is never out of date.
  return kept(pathname).then((copy) => copy ?? fetch(request));
}

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

async function serverFirst(request: Request, path: string): Promise<Response> {
  const fetched = fetch(request);
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fetched.catch(() => undefined), silence]);
  if (answer && !SERVER_DOWN.includes(answer.status)) return answer;
  return (await kept(path)) ?? fetched;
}
