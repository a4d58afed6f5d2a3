/**
 * Registers the service worker. Only a page that needs it calls this, so a first visit to the
 * home page fetches nothing for it. Gives `undefined` where there can be none: over plain HTTP
 * to another machine, with storage switched off, or under the development server.
 */
export async function registerServiceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return undefined;
  return navigator.serviceWorker.register("/sw.js").catch(() => undefined);
}
