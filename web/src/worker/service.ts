// The service worker keeps one version of the site whole. A new one waits until the page lets it take over.

declare const self: ServiceWorkerGlobalScope;

/** The Go command dev/site writes this in front. */
declare const shell: { version: string; files: { address: string; integrity: string }[] };

// Several copies of the site may share a host.
const prefix = `2048 ${self.registration.scope} `;
const cacheName = prefix + shell.version;

async function install(): Promise<void> {
  // A host may add to a page, so that is checked by the version that it names.
  const page = await fetch(".", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(shell.version)) {
    throw new Error("the page is of another version");
  }
  const cache = await caches.open(cacheName);
  await cache.addAll(shell.files.map(({ address, integrity }) => new Request(address, { integrity })));
  await cache.put(".", page);
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  // The worker keeps the weights itself.
  if (!event.request.url.startsWith(`${self.registration.scope}weights/`)) {
    event.respondWith(answer(event.request));
  }
});

export {};
