/** This browser's push subscription, and the server's copy of it. */

import { signal } from "@preact/signals";
import type { PushStatus } from "../../generated/api";
import { ApiError, request } from "../../shared/api";
import { registerServiceWorker } from "../../shared/serviceWorker";
import { abilities, obstacle } from "./obstacle";

const PATH = "/api/me/push";
const NO_SERVICE =
  "This browser could not sign up for notifications. A private window cannot, and some browsers have push messaging switched off in their settings.";
const NOT_ALLOWED =
  "Your browser has not allowed notifications yet. Try again and choose Allow. If it does not ask, look for a bell in its address bar.";

/** Whether this device gets notifications, once `checkPush` has asked. */
export const pushOn = signal(false);

async function worker(): Promise<ServiceWorkerRegistration | undefined> {
  return obstacle(abilities()) ? undefined : navigator.serviceWorker.getRegistration();
}

export async function checkPush(): Promise<void> {
  const held = await (await worker())?.pushManager.getSubscription();
  const known = held && (await request<PushStatus>("GET", PATH).catch(() => null));
  // A browser may replace its subscription at any time.
  if (held && known?.endpoint && known.endpoint !== held.endpoint) {
    await request("PUT", PATH, held.toJSON()).catch(() => null);
  }
  pushOn.value = Boolean(known?.endpoint);
}

/** Must be called from a tap, since it asks for permission. */
export async function switchPushOn(): Promise<void> {
  const permission = await Notification.requestPermission();
  // The switch itself explains a refusal.
  if (permission === "denied") return;
  if (permission !== "granted") throw new ApiError(0, "no_permission", NOT_ALLOWED);
  const { key } = await request<PushStatus>("GET", PATH);
  const made = await subscribe(key).catch(() => null);
  if (!made) throw new ApiError(0, "no_push_service", NO_SERVICE);
  await request("PUT", PATH, made.toJSON());
  pushOn.value = true;
}

async function subscribe(applicationServerKey: string): Promise<PushSubscription | null> {
  if (!(await registerServiceWorker())) return null;
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old one may be dead, or made for the key of a store that this server no longer has.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

export async function switchPushOff(): Promise<void> {
  await request("DELETE", PATH);
  pushOn.value = false;
  await (await (await worker())?.pushManager.getSubscription())?.unsubscribe();
}

/** Takes down a notification about a table that is now on screen. */
export async function dismissNotifications(code: string): Promise<void> {
  const shown = await (await worker())?.getNotifications({ tag: `/t/${code}` });
  for (const one of shown ?? []) one.close();
}
