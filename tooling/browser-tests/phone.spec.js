import { wholeBrowser } from "@jarvis/bench/browser";
import { PushServer, tempDir } from "@jarvis/test-kit";
import { chromium } from "@playwright/test";
import { AGENT_KEY, test as base, button, expect, region, signIn, useWatched } from "./fixtures.js";

// The headless shell has no notifications and calls any page installable, and a private window cannot install.
const test = base.extend({
  async context({ defer }, use) {
    const context = await chromium.launchPersistentContext(tempDir(defer), {
      ...{ channel: "chromium", executablePath: wholeBrowser, viewport: { width: 390, height: 844 } },
      args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    await useWatched(context, use).finally(() => context.close());
  },
});

/** The real `subscribe` would call Google, so the subscription is the test's. */
function replaceSubscriptions() {
  const wrap = (json) =>
    json && {
      ...json,
      toJSON: () => json,
      unsubscribe: async () => (await pushService("unsubscribe"), true),
    };
  const { pushService } = globalThis;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    wrap(await pushService("subscribe", applicationServerKey));
  PushManager.prototype.getSubscription = async () => wrap(await pushService("get"));
}

test("the app installs, is pushed to, and keeps nothing private after signing out", async ({
  page,
  context,
  signedIn,
  defer,
}) => {
  const service = await PushServer.start(defer);
  let browser = null;
  await context.exposeFunction("pushService", (verb, key) => {
    if (verb !== "get") browser = verb === "subscribe" ? service.subscribe(key) : null;
    return browser?.subscription ?? null;
  });
  await context.addInitScript(replaceSubscriptions);
  const cdp = await context.newCDPSession(page);
  const obstacles = async () => (await cdp.send("Page.getInstallabilityErrors")).installabilityErrors;
  expect(await obstacles()).not.toEqual([]);
  const { url } = await signedIn();
  const notices = region(page, "Notices");

  await test.step("it is installable without a login, and keeps clear of the home bar", async () => {
    expect(await obstacles()).toEqual([]);
    const { icons } = await (await fetch(`${url}/manifest.webmanifest`)).json();
    for (const { src, sizes } of [...icons, { src: "/apple-icon.png", sizes: "180x180" }]) {
      const png = Buffer.from(await (await fetch(url + src, { redirect: "error" })).arrayBuffer());
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
    }
    await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { bottom: 34 } });
    const { y, height } = await page.getByRole("link", { name: "Board", exact: true }).boundingBox();
    expect(y + height).toBeCloseTo(844 - 34, 0);
  });

  await test.step("Settings says what stands in the way, and then turns push on", async () => {
    await page.goto(`${url}/settings#notices`);
    await expect(button(notices, "Turn on")).toBeVisible();
    for (const [change, words] of [
      ["Object.defineProperty(Notification, 'permission', { value: 'denied' })", "are blocked for this site"],
      ["delete window.PushManager", "does not support push"],
      ["Object.defineProperty(navigator, 'userAgent', { value: 'iPhone Safari' })", "Add to Home Screen"],
      ["Object.defineProperty(window, 'isSecureContext', { value: false })", "only over https"],
    ]) {
      await page.evaluate(`${change}; dispatchEvent(new Event("visibilitychange"))`);
      await expect(notices).toContainText(words);
    }
    await context.grantPermissions(["notifications"]);
    await page.reload();
    await button(notices, "Turn on").click();
    await expect(notices.getByRole("listitem")).toContainText("This device");
    await expect(button(notices, "Turn on")).toBeHidden();
  });

  await test.step("a draft and the device outlast a login", async () => {
    await page.goto(url);
    await button(page, "New post").click();
    await page.getByLabel("Title").fill("A private draft");
    await context.clearCookies();
    await page.reload();
    await signIn(page);
    await button(page, "New post").click();
    await expect(page.getByLabel("Title")).toHaveValue("A private draft");
    const channels = await (await page.request.get(`${url}/api/trpc/notices.channels`)).json();
    expect(channels.result.data).toMatchObject([{ isThisDevice: true }]);
  });

  const registered = new Promise((resolve) =>
    cdp.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await cdp.send("ServiceWorker.enable");
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => [
        title,
        body,
      ]),
    );
  async function deliver() {
    const { registrationId } = await registered;
    const data = JSON.stringify(browser.messages[0]);
    await cdp.send("ServiceWorker.deliverPushMessage", { origin: url, registrationId, data });
    await expect.poll(shown).toEqual([["Task to approve", "Raise the secret price"]]);
  }

  await test.step("a task is pushed, and a click opens it", async () => {
    const reply = await page.request.post(`${url}/api/trpc/devTasks.create`, {
      headers: { "x-agent-key": AGENT_KEY },
      data: { title: "Raise the secret price" },
    });
    const address = `${url}/dev-tasks/${(await reply.json()).result.data.id}`;
    await expect.poll(() => browser.messages).toHaveLength(1);
    // A browser opens or focuses a window only for a real click, which no test can make.
    const click = () =>
      context.serviceWorkers()[0].evaluate(async () => {
        let did, done;
        self.clients.openWindow = async (to) => void (did = `open ${to}`);
        WindowClient.prototype.focus = async function () {
          did = `focus ${this.url}`;
        };
        const [notification] = await self.registration.getNotifications();
        const event = new NotificationEvent("notificationclick", { notification });
        self.dispatchEvent(Object.assign(event, { waitUntil: (work) => (done = work) }));
        return (await done, did);
      });
    await deliver();
    expect([await click(), await shown()]).toEqual([`open ${address}`, []]);
    await page.goto(address);
    await deliver();
    expect(await click()).toBe(`focus ${address}`);
  });

  await test.step("signing out leaves nothing", async () => {
    await deliver();
    const [worker] = context.serviceWorkers();
    await worker.evaluate(() => {
      PushManager.prototype.getSubscription = async () => ({ unsubscribe: () => (self.unsubscribed = true) });
    });
    const other = await context.newPage();
    await other.goto(page.url());
    await expect(other.getByRole("heading", { name: "Raise the secret price" })).toBeVisible();
    // As a hidden tab, which has no stream to tell it.
    await other.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      Object.defineProperty(document, "visibilityState", { value: "hidden" });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await page.goto(`${url}/dev-tasks`);
    await button(page, "Sign out").click();
    for (const tab of [page, other]) await expect(button(tab, "Sign in")).toBeVisible();
    await expect.poll(shown).toEqual([]);
    await expect.poll(() => worker.evaluate(() => self.unsubscribed)).toBe(true);
    const kept = await page.evaluate(async () => [
      ...Object.keys({ ...localStorage, ...sessionStorage }),
      ...(await caches.keys()),
      ...(await indexedDB.databases()),
    ]);
    // next-auth may leave its word to the other tabs, which is only that there was a sign-out, and when.
    expect(kept.filter((key) => key !== "nextauth.message")).toEqual([]);
    await page.goBack();
    await expect(button(page, "Sign in")).toBeVisible();

    await signIn(page);
    await expect.poll(() => browser).toBeNull();
    await expect(page.getByText("Live", { exact: true })).toBeVisible();
    await page.goto(`${url}/settings#notices`);
    await expect(notices).toContainText("No channel yet");
  });
});
