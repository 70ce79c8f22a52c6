// It keeps one whole release in a cache. A new release waits until the page says so, or is closed,
// so that no page ever runs with the files of two.

/** The build fills this in. */
declare const release: { name: string; files: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (name: string, listener: (event: WorkerEvent) => void) => void;
};

// One host may serve the page under several paths, which share their caches.
const family = `sendmore ${worker.registration.scope} `;
const ownCache = family + release.name;

async function keepRelease() {
  const cache = await caches.open(ownCache);
  await cache.addAll(release.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== ownCache,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function serve(request: Request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName: ownCache, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
