import { fileURLToPath } from "node:url";
import { ServerProcess, tempDir } from "@jarvis/test-kit";
import { expect, PASSWORD, signIn, test } from "./fixtures.js";

const START = fileURLToPath(new URL("../bootstrap/start.js", import.meta.url));

test("the start script goes straight to serving when nothing has changed", async ({ page, defer }) => {
  const server = new ServerProcess(defer, [START], { DATA_DIR: tempDir(defer) });
  await page.goto(await server.printed(/(\S+\/setup\S+)\n/));
  await expect(page.getByRole("heading", { name: "Set up your company" })).toBeVisible();
  expect(server.output).not.toMatch(/running the \w+ step/);
});

test("a page runs only its own scripts and is never stored, while its assets are", async ({
  page,
  launch,
}) => {
  const url = await launch({ VIEWER_PASSWORD: PASSWORD }).url();
  const script = page.waitForResponse(/\/_next\/static\/.*\.js/);
  const headers = (await page.goto(`${url}/login`)).headers();
  expect(headers["content-security-policy"]).toMatch(/^default-src 'self'; script-src 'self' 'nonce-[^']+';/);
  expect(headers["cache-control"]).toContain("no-store");
  expect((await script).headers()["cache-control"]).toContain("immutable");
  await signIn(page);
  await expect(page.getByText("Live", { exact: true })).toBeVisible();
});
