// The service worker serves the copy of the game that offline.js keeps. It names no build, so any page can use any worker.
"use strict";

const folder = registration.scope;
const cacheName = `lanternfall ${folder}`;
const patienceSeconds = 3; // with a server that does not answer

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  const path = address.origin + address.pathname;
  if (request.method !== "GET" || !path.startsWith(folder)) return;
  if (request.mode === "navigate") {
    if (path === folder || path === `${folder}index.html`) event.respondWith(newestPage(request));
  } else if (address.searchParams.has("v")) {
    if (request.cache !== "reload") event.respondWith(kept(request).then((copy) => copy ?? fetch(request)));
  } else if (path === `${folder}manifest.json` || path.startsWith(`${folder}assets/icon-`)) {
    // An installed game is known by these addresses, so they have no version.
    event.respondWith(fetch(request).catch(async () => (await kept(request, { ignoreSearch: true })) ?? Response.error()));
  }
});

const kept = (request, options) => caches.match(request, { cacheName, ignoreVary: true, ...options }).catch(() => undefined);

// newestPage prefers the server's, so that an update shows at the next start.
async function newestPage(request) {
  const copy = await kept(folder);
  if (!copy) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => (response.status === 404 || response.status >= 500 ? copy : response), () => copy);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, patienceSeconds * 1000, copy))]);
}
