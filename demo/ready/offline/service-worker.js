// Shows offline.html in place of any page that cannot be reached. Every other request is left alone.

const PAGE = 'offline.html';
const SCRIPT = 'the-runner.js';
const CACHE = 'arcade-offline';

// The browser installs a worker again when its file changes: raise this number after changing either file above.
// Version 1
self.addEventListener('install', (event) => {
  const requests = [PAGE, SCRIPT].map((file) => new Request(file, { cache: 'reload' }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  self.skipWaiting();
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') event.respondWith(fetch(request).catch(() => saved(PAGE)));
  // The offline page stands in at any depth, so it may ask for its script in any folder.
  else if (request.url.endsWith(`/${SCRIPT}`)) event.respondWith(fetchScript(request));
});

async function fetchScript(request) {
  const response = await fetch(request).catch(() => undefined);
  return response?.ok ? response : saved(SCRIPT);
}

async function saved(file) {
  const response = await caches.match(file, { cacheName: CACHE });
  if (!response) return Response.error();
  // Some hosts redirect offline.html to /offline, and a browser will not show a redirected response as a page.
  return new Response(response.body, response);
}
