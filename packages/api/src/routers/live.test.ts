import { signIn, signOut } from "@jarvis/core";
import { TestCompany } from "@jarvis/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { createCaller } from "../root.ts";
import { untracked } from "../untracked.ts";

const PASSWORD = "correct horse";

async function signedIn() {
  const company = await TestCompany.start(onTestFinished, { env: { VIEWER_PASSWORD: PASSWORD } });
  const loginId = await signIn(company.system, PASSWORD);
  const gone = new AbortController();
  onTestFinished(() => gone.abort());
  const api = createCaller({ ...company.system, actor: { kind: "owner", loginId } }, { signal: gone.signal });
  return {
    live: company.system.live,
    leave: () => signOut(company.system, loginId),
    open: async () => untracked(await api.live.events()),
  };
}

it("gives nothing to a login that ends while its stream is being opened", async () => {
  const { open, leave } = await signedIn();
  const stream = await open();
  await leave();
  await expect(stream.next()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
});

const MARKS = {
  typing: (live, text) =>
    live.type({ key: "k", subject: "post:1", agentId: "infra-lead", parentId: null, text, done: false }),
  output: (live, text) => live.grew(`cron:${text}`),
};

it.each(Object.entries(MARKS))("gives a slow reader no %s from after its sign-out", async (_, mark) => {
  const { open, leave, live } = await signedIn();
  const stream = await open();
  await stream.next();
  mark(live, "before");
  for (let frame = ""; !frame.includes("before");) frame = JSON.stringify(await stream.next());
  await leave();
  mark(live, "after");
  await expect(stream.next()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
});
