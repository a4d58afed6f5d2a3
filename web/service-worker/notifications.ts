/** Shows what the server pushes, and opens its table on a tap. */

declare const self: ServiceWorkerGlobalScope;

interface Pushed {
  title: string;
  body: string;
  url: string;
}

/** It replaces an earlier one about the same table, and calls again. */
export function show({ title, body, url }: Pushed): Promise<void> {
  const options = { body, tag: url, renotify: true, icon: "/icon-192.png" };
  return self.registration.showNotification(title, options);
}

export async function openTable(notification: Notification): Promise<void> {
  notification.close();
  const path = notification.tag;
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : self.clients.openWindow(path));
}
