import { once } from "node:events";
import { createServer } from "node:http";
import { accessibilityFaults, AGENT_KEY, button, expect, PASSWORD, test } from "./fixtures.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const paper = (page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test("an outage shows the offline page, which comes back by itself with the draft and a new release's worker", async ({
  page,
  context,
  signedIn,
  launch,
}) => {
  const { server, url } = await signedIn();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await button(page, "New post").click();
  await page.getByLabel("Title").fill("Half a thought");

  const answeredByWorker = [];
  page.on("response", (reply) => reply.fromServiceWorker() && answeredByWorker.push(reply.url()));
  await page.route("**/api/posts", (route) => route.fulfill({ json: "from the test" }));
  expect(await page.evaluate(async () => (await fetch("/api/posts")).json())).toBe("from the test");
  await page.goto(`${url}/api/health`);
  await page.goto(`${url}/crons`);
  await expect(page.getByText("Live", { exact: true })).toBeVisible();
  expect(answeredByWorker).toEqual([`${url}/crons`]);

  const script = await page.evaluate(async () =>
    (await fetch(navigator.serviceWorker.controller.scriptURL)).text(),
  );
  await server.kill();
  await page.goto(`${url}/`);
  await expect(heading(page)).toHaveText("Jarvis Bridge cannot be reached");
  expect([await paper(page), await accessibilityFaults(page)]).toEqual(["rgb(247, 247, 248)", []]);

  // A proxy whose server is down, but which has another release's worker.
  const proxy = createServer((req, res) => {
    if (!req.url.endsWith("/sw.js")) return res.writeHead(502).end("Bad Gateway");
    res.writeHead(200, { "content-type": "text/javascript", "service-worker-allowed": "/" });
    res.end(script.replace("Try now", "Try the new release"));
  });
  const PORT = new URL(url).port;
  await once(proxy.listen(PORT, "127.0.0.1"), "listening");
  await page.evaluate(async () => {
    const replaced = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await page.reload();
  await expect(button(page, "Try the new release")).toBeVisible();

  await context.addCookies([
    { url, name: "jarvis-locale", value: "ko" },
    { url, name: "jarvis-theme", value: "dark" },
  ]);
  await page.reload();
  await expect(heading(page)).toHaveText("Jarvis Bridge에 연결할 수 없습니다");
  expect(await paper(page)).toBe("rgb(15, 16, 18)");

  await context.clearCookies({ name: "jarvis-locale" });
  proxy.close().closeAllConnections();
  launch({ PORT, VIEWER_PASSWORD: PASSWORD, AGENT_API_KEY: AGENT_KEY });
  await button(page, "New post").click();
  await expect(page.getByLabel("Title")).toHaveValue("Half a thought");
  await expect(page.locator("meta[name=theme-color]").first()).toHaveAttribute("content", "#0f1012");
});
