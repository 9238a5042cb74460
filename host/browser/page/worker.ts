// The service worker. It asks the network first, so that a new release shows on the very next load,
// and answers from its cache when the network fails or dawdles. It removes itself once its address is another's.

/** Filled in by the build: a hash of the site, and its files as the page asks for them. `extras` are kept only once used. */
declare const RELEASE: { version: string; files: string[]; extras: string[] };

// TypeScript's own types for workers cannot be loaded beside those of the DOM.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  location: { href: string };
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PATIENCE_MS = 3000;

/** From this status on, the server has failed, which says nothing of what it holds. */
const SERVER_ERROR = 500;

const { scope } = self.registration;
/** Caches belong to a whole origin, which may hold other programs and other copies of this page. */
const MARK = "palm5000 ";
const CACHE_PREFIX = `${MARK}${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;
const PAGE = `${scope}index.html`;
const ADDRESSES = RELEASE.files.map((file) => scope + file);
const EXTRAS = RELEASE.extras.map((file) => scope + file);

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // Those of an earlier release count as used.
  const earlier = await Promise.all(
    EXTRAS.map((address) => caches.match(address, { ignoreSearch: true, ignoreVary: true })),
  );
  const wanted = [...ADDRESSES, ...EXTRAS.filter((_, index) => earlier[index])];
  await cache.addAll(wanted.map((address) => new Request(address, { cache: "reload" })));
  await self.skipWaiting();
}

async function deleteCaches(kept?: string): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== kept);
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function activate(): Promise<void> {
  await deleteCaches(CACHE);
  await self.clients.claim();
}

/** Whether a server answers here that has no release of this worker. A browser would keep it for ever. */
async function isEvicted(): Promise<boolean> {
  try {
    const response = await fetch(self.location.href, { cache: "no-store", redirect: "manual" });
    if (response.status >= SERVER_ERROR) return false;
    const isScript = /javascript/.test(response.headers.get("content-type") ?? "");
    return !isScript || !(await response.text()).includes(MARK);
  } catch {
    return false; // Offline.
  }
}

async function retire(): Promise<void> {
  const { registration } = self;
  await deleteCaches();
  // The newcomer's own worker would share this registration.
  if (!registration.installing && !registration.waiting) await registration.unregister();
}

async function answer(request: Request, address: string, evicted: Promise<boolean>): Promise<Response> {
  const stored = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!stored) {
    const response = await fetch(request);
    // Storage may be full.
    if (response.ok && EXTRAS.includes(address))
      await (await caches.open(CACHE)).put(address, response.clone()).catch(() => {});
    return response;
  }
  // A copy, since some hosts redirect index.html and a navigation refuses an answer that was redirected.
  const copy = new Response(stored.body, stored);
  // An address with a hash of the contents in it never changes.
  if (address.includes("?")) return copy;
  const fresh = fetch(request, { cache: "no-cache" }).then(
    async (response) => (response.status < SERVER_ERROR || (await evicted) ? response : copy),
    () => copy,
  );
  const late = new Promise<Response>((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, copy);
    // Another application is waited for, however slow.
    void evicted.then((gone) => gone && clearTimeout(timer));
  });
  return Promise.race([fresh, late]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [withoutQuery] = request.url.split(/[?#]/);
  const address = withoutQuery === scope || withoutQuery === PAGE ? PAGE : request.url;
  const evicted = request.mode === "navigate" ? isEvicted() : Promise.resolve(false);
  event.waitUntil(evicted.then((gone) => (gone ? retire() : undefined)));
  if (request.method === "GET" && [...ADDRESSES, ...EXTRAS].includes(address))
    event.respondWith(answer(request, address, evicted));
});

export {};
