// Keeps a whole build of the site, so that Gridlab works with no network.
//
// A build is used only once all of it is stored, and an older one stays for as long as a tab runs it.
// Files under assets/ are named by their content, so any build's store may answer for them.

/** Filled in by scripts/bundle.ts. */
declare const SITE: { build: string; files: string[] };

// TypeScript cannot load its types for workers beside those for pages. These are the few used here.
type Extendable = { waitUntil(work: Promise<unknown>): void };
type Fetching = { request: Request; respondWith(response: Promise<Response>): void };
type Tab = { url: string; postMessage(message: unknown, transfer: Transferable[]): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<Tab[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Extendable) => void): void;
  addEventListener(type: "message", listener: (event: Extendable & { data: unknown }) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

const ANSWER_MS = 3000;

const { scope } = self.registration;
const PAGE = `${scope}index.html`;
// One host may carry several Gridlabs, and they all see each other's stores.
const storeOf = (build: string): string => `gridlab ${scope} ${build}`;
const STORE = storeOf(SITE.build);

const withoutQuery = (url: string): string => url.replace(/[?#].*/s, "");
const isPage = (url: string): boolean => [scope, PAGE].includes(withoutQuery(url));
const isAsset = (url: string): boolean => url.startsWith(`${scope}assets/`);

async function fetchFile(url: string): Promise<Response> {
  const kept = isAsset(url) && (await caches.match(url, { ignoreVary: true }));
  if (kept) return kept;
  const response = await fetch(url, { cache: isAsset(url) ? "default" : "no-cache" });
  // Some hosts answer for a missing file with a page.
  const isHtml = response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || (isHtml && url !== PAGE)) throw new Error(`${url} is missing`);
  // A copy, because a response that was redirected may not answer a navigation.
  const body = await response.blob();
  if (url === PAGE && !(await body.text()).includes(SITE.build))
    throw new Error("The page is another build's");
  return new Response(body, { headers: response.headers });
}

/** Stores all of this build, or fails. The page goes in last, and so marks a store as whole. */
async function storeBuild(): Promise<void> {
  if (await caches.match(PAGE, { cacheName: STORE, ignoreVary: true })) return;
  const urls = [...SITE.files.map((file) => scope + file), PAGE];
  const files = await Promise.all(urls.map(async (url) => [url, await fetchFile(url)] as const));
  const store = await caches.open(STORE);
  for (const [url, response] of files) await store.put(url, response);
}

/** Tells a tab this build, and asks for its own. A tab that is asleep does not answer. */
function buildOf(tab: Tab): Promise<string | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_MS);
    tab.postMessage({ build: SITE.build }, [port2]);
  });
}

async function dropUnusedBuilds(): Promise<void> {
  const stores = (await caches.keys()).filter((name) => name.startsWith(storeOf("")) && name !== STORE);
  const tabs = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isPage(url));
  const builds = await Promise.all(tabs.map(buildOf));
  const { installing, waiting } = self.registration;
  if (installing || waiting || builds.includes(undefined)) return;
  const unused = stores.filter((name) => !builds.some((build) => name === storeOf(build ?? "")));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

async function answer(request: Request, url: string): Promise<Response> {
  const options = { ignoreVary: true, ...(!isAsset(url) && { cacheName: STORE }) };
  return (await caches.match(url, options).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(storeBuild().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A tab says "open" when it has opened, and when this worker has taken it over.
// The store is filled again if the browser, or another page of this host, has emptied it.
self.addEventListener("message", (event) => {
  if (event.data === "open") event.waitUntil(storeBuild().then(dropUnusedBuilds));
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
});

// All else, gridlab.js and its wasm among it, is left to the network: it belongs to other pages.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = request.mode === "navigate" && isPage(request.url) ? PAGE : request.url;
  if (url === PAGE || isAsset(url) || SITE.files.some((file) => scope + file === url)) {
    event.respondWith(answer(request, url));
  }
});

export {};
