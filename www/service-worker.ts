// Serves one version of the page's files from a cache. The build fills in the two constants.
declare const VERSION: string;
declare const FILES: [name: string, sha256: string][];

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

/**
 * A host may still serve some old files, in the midst of a release. The install then fails, and is tried again at
 * the next visit. Only the solver's and the page's code is checked, since some hosts rewrite HTML and pictures.
 */
async function install(): Promise<void> {
  const requests = FILES.map(([name, sha256]) => {
    const integrity = /\.(js|wasm)$/.test(name) ? `sha256-${sha256}` : '';
    return new Request(name === 'index.html' ? './' : name, { cache: 'no-cache', integrity });
  });
  await (await caches.open(prefix + VERSION)).addAll(requests);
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
