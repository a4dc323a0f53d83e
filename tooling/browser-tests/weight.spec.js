import { idleCost, scriptBytes } from "@jarvis/bench/browser";
import { gate } from "@jarvis/test-kit";
import { button, call, expect, PASSWORD, test } from "./fixtures.js";

const CHUNKS = "**/_next/static/chunks/*.js";

test("the board is at most 180 KB of JavaScript, and rests while a debate is shown as running", async ({
  page,
  model,
  signedIn,
}) => {
  model.reply = () => gate().opened;
  const { url } = await signedIn(model.env("groq"));
  await call(page, "board.loadSample");
  await call(page, "board.create", { title: "Open on Sundays?", content: "People ask." });
  await expect(page.getByRole("heading", { name: "Open on Sundays?" })).toBeVisible();

  const [bytes, idle] = await Promise.all([
    scriptBytes(url, PASSWORD),
    idleCost(url, PASSWORD, "/", { seconds: 1, settleSeconds: 0 }),
  ]);
  // React alone is more than the lower bound, so a measure that missed the scripts would fail.
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(180_000);
  // A second is too short to judge the processor by. What would keep it busy is an animation.
  expect(idle.requests).toEqual([]);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  const script = url + (await page.locator("script[src][async]").first().getAttribute("src"));
  const [brotli, gzip] = await Promise.all(
    ["gzip, br", "gzip, br;q=0"].map((accepted) =>
      fetch(script, { headers: { "accept-encoding": accepted } }),
    ),
  );
  expect([brotli, gzip].map(({ headers }) => headers.get("content-encoding"))).toEqual(["br", "gzip"]);
  expect(brotli.headers.get("vary")).toBe("Accept-Encoding");
  expect(await brotli.text()).toBe(await gzip.text());
});

test.describe("code that is fetched on first use", () => {
  // Or the service worker would fetch it, past the test's routes.
  test.use({ serviceWorkers: "block" });

  test("loses no key while it comes, and takes nothing down if it cannot", async ({
    page,
    context,
    signedIn,
  }) => {
    const { url } = await signedIn();
    await expect(button(page, "New post")).toBeVisible();

    // As after an upgrade, when the server has other files.
    await page.route(CHUNKS, (route) => route.fulfill({ status: 404 }));
    await button(page, "New post").click();
    await expect(page.getByRole("alert").getByText("it has been upgraded")).toBeVisible();
    await expect(page.getByRole("heading", { level: 1, name: "Board" })).toBeVisible();
    await button(page, "Close").click();

    async function typeAhead(open, text, ...keys) {
      const arrival = gate();
      await page.unroute(CHUNKS);
      await page.route(CHUNKS, (route) => arrival.opened.then(() => route.continue()));
      await open();
      await page.keyboard.type(text);
      for (const key of keys) await page.keyboard.press(key);
      await expect(page.getByRole("dialog")).toHaveCount(0);
      arrival.open();
    }
    await typeAhead(() => button(page, "New post").click(), "Open on");
    await expect(page.getByLabel("Title")).toHaveValue("Open on");
    await page.keyboard.type(" Sundays?");
    await expect(page.getByLabel("Title")).toHaveValue("Open on Sundays?");
    await page.keyboard.press("Escape");
    await expect(button(page, "New post")).toBeFocused();

    await typeAhead(() => page.keyboard.press("ControlOrMeta+k"), "reports", "Enter");
    await expect(page).toHaveURL(`${url}/reports`);

    // The first toast and the first refusal in Korean both wait for their code.
    await context.addCookies([{ url, name: "jarvis-locale", value: "ko" }]);
    await page.route("**/live.events*", () => undefined);
    await page.goto(url);
    const loadSample = page.getByRole("button", { name: /샘플/ });
    await loadSample.waitFor();
    await call(page, "board.loadSample");
    await loadSample.click();
    await expect(page.getByText("샘플 회사가 이미 있습니다.")).toBeVisible();
  });
});
