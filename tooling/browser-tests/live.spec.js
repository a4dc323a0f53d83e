import { startBufferingProxy } from "./buffering-proxy.js";
import { AGENT_KEY, call, expect, PASSWORD, region, test } from "./fixtures.js";

async function postNote(request, url, title) {
  const data = { title, author: "jarvis", content: "Text", type: "artifact" };
  await expect(
    await request.post(`${url}/api/posts`, { data, headers: { "x-agent-key": AGENT_KEY } }),
  ).toBeOK();
}

/** A headless browser shows every tab, so the test stands in for the window manager. */
function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("ten tabs work, because hidden ones let go of their stream and catch up on return", async ({
  page,
  context,
  request,
  signedIn,
}) => {
  const { url } = await signedIn();
  let front = page;
  for (let i = 0; i < 9; i++) {
    await setHidden(front, true);
    front = await context.newPage();
    await front.goto(url);
    await expect(front.getByText("Live", { exact: true })).toBeVisible();
  }
  await postNote(request, url, "While you were away");
  await expect(region(front, "Discussions")).toContainText("While you were away");
  await expect(region(page, "Discussions")).not.toContainText("While you were away");
  await setHidden(page, false);
  await expect(region(page, "Discussions")).toContainText("While you were away");
});

test("a page says when the server is gone, and carries on when it is back", async ({
  page,
  request,
  signedIn,
  launch,
}) => {
  const { server, url } = await signedIn();
  await server.kill();
  await expect(page.getByText("The connection to the server is lost")).toBeVisible();
  // The page stays, and the link is followed once it can be.
  const tried = page.waitForEvent("requestfailed", (failed) => failed.url().includes("/decisions"));
  await page.getByRole("link", { name: "Decisions" }).click();
  await tried;

  await launch({ PORT: new URL(url).port, VIEWER_PASSWORD: PASSWORD, AGENT_API_KEY: AGENT_KEY }).url();
  await expect(page.getByRole("heading", { level: 1, name: "Decisions" })).toBeVisible();
  await page.getByRole("link", { name: "Board", exact: true }).click();
  await postNote(request, url, "Back again");
  await expect(region(page, "Discussions")).toContainText("Back again");
  await expect(page.getByText("The connection to the server is lost")).toHaveCount(0);
});

test("behind a proxy that buffers, a page says that it is not live and refreshes itself until the stream works", async ({
  page,
  context,
  request,
  signedIn,
  defer,
}) => {
  const { url } = await signedIn();
  const proxy = await startBufferingProxy(defer, url);
  const notice = page.getByText("This page is not live");
  /** The page's waits pass ten times as fast. */
  const soon = (check) =>
    expect(async () => {
      await page.clock.fastForward(1000);
      await check();
    }).toPass({ intervals: [100], timeout: 30_000 });
  const shows = (locator) => soon(async () => expect(await locator.count()).toBe(1));
  async function expectSilence() {
    await page.clock.fastForward(1000);
    await page.waitForTimeout(300);
    proxy.asked.length = 0;
    await page.clock.runFor(30_000);
    await page.waitForTimeout(200);
    expect(proxy.asked).toEqual([]);
  }
  await page.clock.install();

  await page.goto(proxy.url);
  await shows(notice);
  await expect(page.getByText("proxy_buffering off")).toBeVisible();
  await expect(page.getByText("Not live", { exact: true })).toBeVisible();
  await postNote(request, url, "Through the proxy");
  await shows(region(page, "Discussions").getByText("Through the proxy"));

  await setHidden(page, true);
  await expectSilence();

  await page.goto(`${proxy.url}/company?view=list`);
  await shows(notice);
  await shows(page.getByRole("group").getByText(/^Disk\d+%$/));

  await context.addCookies([{ url, name: "jarvis-locale", value: "ko" }]);
  await page.goto(`${proxy.url}/guest`);
  await shows(page.getByText("이 페이지는 실시간이 아니어서"));
  const { id } = await call(page, "board.create", { title: "Open on Sundays?", content: "People ask." });
  await call(page, "board.share", { postId: id, shared: true });
  await shows(page.getByRole("link", { name: /Open on Sundays/ }));

  await context.clearCookies({ name: "jarvis-locale" });
  await page.goto(proxy.url);
  await shows(notice);
  proxy.buffers = false;
  await shows(page.getByText("Live", { exact: true }));
  await expect(notice).toHaveCount(0);
  await expectSilence();
});
