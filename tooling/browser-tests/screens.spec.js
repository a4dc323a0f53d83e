import { button, expect, region, test, writePost } from "./fixtures.js";

const MARKDOWN = `<img src="https://tracker.invalid/raw.png" onerror="document.title='owned'">

![Chart](https://tracker.invalid/pixel.png)

\`\`\`js
const price = "<b>16</b>";
\`\`\`

\`\`\`mermaid
flowchart LR
  A["<img src='https://tracker.invalid/label.png'> Post"] --> B[Debate]
\`\`\`

\`\`\`mermaid
not a diagram
\`\`\``;

test("markdown is highlighted and drawn, while HTML stays text and no image loads", async ({
  page,
  signedIn,
}) => {
  await signedIn();
  await writePost(page, "<b>Bold</b> claims", MARKDOWN);
  const post = region(page, "The post");
  await expect(post).toContainText('<img src="https://tracker.invalid/raw.png"');
  await expect(post.getByRole("link", { name: "Chart (tracker.invalid)" })).toBeVisible();
  await expect(post.locator(".hljs-string")).toHaveText('"<b>16</b>"');
  await expect
    .poll(() => post.locator("figure img").evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  await expect(post).toContainText("This diagram could not be drawn.");
  await expect(page).toHaveTitle("<b>Bold</b> claims · Jarvis Bridge");
});

test("a draft survives a reload, shows its options, and is not sent by Enter during composition", async ({
  page,
  model,
  signedIn,
}) => {
  await signedIn(model.env("groq"));
  await button(page, "New post").click();
  await page.getByLabel("Title").fill("Our database");
  await page.getByLabel("Details").fill("Options:\n- SQLite\n- Postgres");
  await page.reload();
  await button(page, "New post").click();
  await expect(page.getByRole("dialog")).toContainText("The panel will choose between:1. SQLite2. Postgres");

  const enter = { key: "Enter", isComposing: true, bubbles: true, cancelable: true };
  const wentAhead = await page
    .getByLabel("Title")
    .evaluate((input, init) => input.dispatchEvent(new KeyboardEvent("keydown", init)), enter);
  expect(wentAhead).toBe(false);
  await page.getByLabel("Details").press("Control+Enter");
  await expect(page.getByRole("list", { name: "Tally" })).toContainText("2. Postgres");
});

test("with a phone's keyboard up, a long form keeps its button in reach and the tab bar gives way", async ({
  page,
  signedIn,
}) => {
  await signedIn();
  await page.setViewportSize({ width: 390, height: 400 });
  const tabBar = page.locator("header nav");
  await expect(tabBar).toBeVisible();
  await button(page, "New post").click();
  await page.getByLabel("Title").fill("From the train");
  await expect(button(page, "Post")).toBeInViewport({ ratio: 1 });
  await expect(tabBar).toBeHidden();
});

test("the sample company is loaded and removed", async ({ page, signedIn }) => {
  await signedIn();
  await button(page, "Load a sample company").click();
  await expect(region(page, "Discussions").getByRole("link").filter({ hasText: "Sample" })).toHaveCount(3);
  await button(page, "Remove the sample").click();
  await button(page.getByRole("dialog"), "Remove the sample").click();
  await expect(page.getByText("Put a question to your board")).toBeVisible();
});

test("the interface can be switched to Korean", async ({ page, signedIn }) => {
  const { url } = await signedIn();
  await page.goto(`${url}/settings`);
  await page.getByLabel("Language").selectOption("한국어");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("설정");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.goto(`${url}/agents/record-team`);
  await expect(page.getByText("기록 관리자 · 기록")).toBeVisible();

  const error = { message: "In English", code: -32603, data: { code: "INTERNAL_SERVER_ERROR" } };
  await page.route("**/api/trpc/**", (route) =>
    route.request().method() === "POST" ? route.fulfill({ status: 500, json: { error } }) : route.continue(),
  );
  await button(page, "일시 정지").click();
  await expect(page.getByText("서버에서 문제가 생겼습니다")).toBeVisible();
});
