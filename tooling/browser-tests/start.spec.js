import { fileURLToPath } from "node:url";
import { ServerProcess, tempDir } from "@jarvis/test-kit";
import { expect, test } from "./fixtures.js";

const START = fileURLToPath(new URL("../bootstrap/start.js", import.meta.url));

test("the start script goes straight to serving when nothing has changed", async ({ page, defer }) => {
  const server = new ServerProcess(defer, [START], { DATA_DIR: tempDir(defer) });
  await page.goto(await server.printed(/(\S+\/setup\S+)\n/));
  await expect(page.getByRole("heading", { name: "Set up your company" })).toBeVisible();
  expect(server.output).not.toMatch(/running the \w+ step/);
});
