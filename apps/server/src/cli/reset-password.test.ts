import { existsSync } from "node:fs";
import { signInOverHttp } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { PASSWORD, trpcClient } from "../testing/index.ts";
import { Shell } from "./testing/shell.ts";

const works = async (url, password) => (await signInOverHttp(url, password)).response.status === 200;

it("sets the password while the server is stopped or running, and ends the logins", async () => {
  const shell = new Shell(onTestFinished);
  await shell.run(["post", "Title", "Text"]);
  expect(await shell.json(["reset-password"], { stdin: " first one \r\n" })).toEqual({
    code: 0,
    reset: true,
  });
  const { url } = await shell.serve();
  const { cookie } = await signInOverHttp(url, " first one ");
  const stream = await fetch(`${url}/api/trpc/live.events`, { headers: { cookie } });
  expect(stream.status).toBe(200);
  const signedIn = async () => (await trpcClient(url, { cookie }).access.status.query()).signedIn;
  expect(await signedIn()).toBe(true);

  expect(await shell.json(["reset-password"], { stdin: "short\n" })).toEqual({
    code: 1,
    error: "A password is one line of 8 to 200 characters.",
  });
  expect((await shell.run(["reset-password"], { stdin: "the second one" })).code).toBe(0);

  expect(await signedIn()).toBe(false);
  // It resolves only because the server ends the stream.
  await stream.text();
  expect([await works(url, " first one "), await works(url, "the second one")]).toEqual([false, true]);
});

it("changes nothing where the running server has VIEWER_PASSWORD, and says so", async () => {
  const shell = new Shell(onTestFinished);
  const { url } = await shell.serve({ VIEWER_PASSWORD: PASSWORD });
  expect(await shell.json(["reset-password"], { stdin: "a new password" })).toEqual({
    code: 1,
    error: expect.stringMatching(/^VIEWER_PASSWORD sets the password, so nothing was changed/),
  });
  expect(await works(url, PASSWORD)).toBe(true);
});

it("founds no company in the wrong data folder", async () => {
  const shell = new Shell(onTestFinished);
  expect(await shell.json(["reset-password"], { stdin: "a new password" })).toMatchObject({ code: 1 });
  expect(existsSync(shell.dataDir)).toBe(false);
});
