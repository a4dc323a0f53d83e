import type { PushMessage } from "@jarvis/api";

declare const self: ServiceWorkerGlobalScope;

export async function showPush({ data }: PushEvent): Promise<void> {
  const { title, body, path, language } = data?.json() as PushMessage;
  await self.registration.showNotification(title, {
    ...{ body, lang: language, data: path },
    ...{ icon: "/icons/192.png", badge: "/icons/badge.png" },
  });
  await updateBadge();
}

/** A window that shows another page is left alone, since the owner may be in the middle of something. */
export async function openNotification(notification: Notification): Promise<void> {
  notification.close();
  const { href } = new URL(String(notification.data), self.origin);
  const open = (await self.clients.matchAll({ type: "window" })).find(({ url }) => url === href);
  await (open ? open.focus() : self.clients.openWindow(href));
  await updateBadge();
}

export async function forgetPush(): Promise<void> {
  for (const notification of await self.registration.getNotifications()) notification.close();
  await updateBadge();
  await (await self.registration.pushManager.getSubscription())?.unsubscribe();
}

/** The app's icon counts the notifications that are still shown. */
async function updateBadge(): Promise<void> {
  const { length } = await self.registration.getNotifications();
  if ("setAppBadge" in navigator) await navigator.setAppBadge(length).catch(() => undefined);
}
