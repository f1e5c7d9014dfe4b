// Serves one version of the page's files from a cache. The build fills in the two constants.
declare const VERSION: string;
declare const FILES: string[];

interface LastingEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The DOM's types and a service worker's cannot share a project, so the little that is used is spelt out.
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
};

/** Other copies of the page may share this origin, and so its caches. */
const prefix = `inkling ${worker.registration.scope} `;

async function install(): Promise<void> {
  const cache = await caches.open(prefix + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  const kept = request.method === 'GET' && (await caches.match(url, { cacheName: prefix + VERSION }));
  return kept || fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', () => void worker.skipWaiting());
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));

export {};
