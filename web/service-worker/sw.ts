/** The service worker, served as /sw.js. `shared/serviceWorker.ts` registers it. */

import { openTable, show } from "./notifications";
import { answerFor, dropOlderCopies, keepCopy } from "./offlineCopy";

declare const self: ServiceWorkerGlobalScope;

// A new version takes over at once: an open page needs nothing from the version before.
self.addEventListener("install", (event) => {
  event.waitUntil(keepCopy().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderCopies().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const answer = answerFor(event.request);
  if (answer) event.respondWith(answer);
});

self.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

self.addEventListener("notificationclick", (event) => {
  event.waitUntil(openTable(event.notification));
});
