// The service worker. It stores nothing: the offline page is part of this script, so a new release has no cache to replace.
/// <reference lib="webworker" />
import { isOutage, offlinePage } from "./offline-page";
import { forgetPush, openNotification, showPush } from "./push";

declare const self: ServiceWorkerGlobalScope;

/** Where a browser has static routing, all but navigations pass without waking the worker. */
type InstallEvent = ExtendableEvent & { addRoutes?: (rules: object) => Promise<void> };

self.addEventListener("install", (event: InstallEvent) => {
  const rule = { condition: { not: { requestMode: "navigate" } }, source: "network" };
  const routed = async (): Promise<void> => event.addRoutes?.(rule);
  event.waitUntil(Promise.allSettled([routed(), self.skipWaiting()]));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (mode !== "navigate" || method !== "GET" || /^\/(?:api\/|ping\/|health$)/.test(new URL(url).pathname))
    return;
  event.respondWith(
    fetch(event.request).then((reply) => (isOutage(reply.status) ? offlinePage() : reply), offlinePage),
  );
});

self.addEventListener("push", (event) => event.waitUntil(showPush(event)));
self.addEventListener("notificationclick", (event) => event.waitUntil(openNotification(event.notification)));
self.addEventListener("message", (event) => {
  if (event.data === "signed-out") event.waitUntil(forgetPush());
});
