import { AGENT_KEY, expect, PASSWORD, region, test } from "./fixtures.js";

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

  await launch({ PORT: new URL(url).port, VIEWER_PASSWORD: PASSWORD, AGENT_API_KEY: AGENT_KEY }).url();
  await postNote(request, url, "Back again");
  await expect(region(page, "Discussions")).toContainText("Back again");
  await expect(page.getByText("The connection to the server is lost")).toHaveCount(0);
});
