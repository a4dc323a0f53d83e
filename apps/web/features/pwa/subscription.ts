// This browser's service worker, and its side of web push.
import type { Inputs } from "@jarvis/api";

type Subscription = Inputs["notices"]["addDevice"]["subscription"];
export type Obstacle = "needsHttps" | "needsHomeScreen" | "unsupported" | "denied";

/**
 * Done when signing in and in Settings, so that the board need not fetch it. The browser then keeps it up to date.
 * There is none over plain HTTP, and the app works without it.
 */
export async function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (!("serviceWorker" in navigator)) return undefined;
  return navigator.serviceWorker
    .register(new URL("./worker/main.ts", import.meta.url), { scope: "/" })
    .catch(() => undefined);
}

export async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  return "serviceWorker" in navigator
    ? navigator.serviceWorker.getRegistration().catch(() => undefined)
    : undefined;
}

export async function findSubscription(): Promise<PushSubscription | null> {
  if (!("PushManager" in window)) return null;
  return (await (await findRegistration())?.pushManager.getSubscription()) ?? null;
}

/** Why this browser cannot be pushed to, if it cannot. */
export function findObstacle(): Obstacle | null {
  if (!isSecureContext) return "needsHttps";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator))
    return /iPhone|iPad/.test(deviceName()) && !matchMedia("(display-mode: standalone)").matches
      ? "needsHomeScreen"
      : "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

/** An old subscription is given up, since the push service may have dropped it, or it may be for another key. */
export async function subscribe(applicationServerKey: string): Promise<Subscription> {
  const registration = await registerWorker();
  if (!registration) throw new Error("The browser has not installed the service worker.");
  await navigator.serviceWorker.ready;
  await (await findSubscription())?.unsubscribe();
  const made = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return made.toJSON() as Subscription;
}

/** Such as "Safari, iPhone". The owner can change it. */
export function deviceName(): string {
  const { userAgent, maxTouchPoints } = navigator;
  const first = (...names: string[]): string | undefined => names.find((name) => userAgent.includes(name));
  const browser = first("Edg") ? "Edge" : first("Firefox", "Chrome", "Safari");
  const system = first("iPhone", "iPad", "Android", "Windows", "Mac", "Linux");
  // An iPad says that it is a Mac.
  return [browser, system === "Mac" && maxTouchPoints > 1 ? "iPad" : system].filter(Boolean).join(", ");
}
