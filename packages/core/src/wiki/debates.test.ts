import { mkdirSync, renameSync } from "node:fs";
import path from "node:path";
import { TestHost, writeFiles } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { configureAutoPoster } from "../auto-post/auto-poster.ts";
import { saveTopic } from "../auto-post/topics.ts";
import { concludeDebate } from "../board/debate/controls.ts";
import { evidenceList } from "../board/debate/shapes.ts";
import { getPost } from "../board/get-post.ts";
import { sharePost } from "../board/sharing.ts";
import { MINUTE } from "../clock.ts";
import { pauseAll, resumeAll } from "../governance/pause-all.ts";
import { buildGuestView } from "../guests/view.ts";
import { saveProvider } from "../models/providers.ts";
import { updateSettings } from "../settings/settings.ts";
import { retrieve } from "./retrieve.ts";
import { startWiki } from "./testing/index.ts";

const FILES = {
  "Pricing.md":
    "# Pricing\n\nWe sell plans.\n\n## Price history\n\nThe last price rise lost 4% of [[Accounts|accounts]].",
  "Plants.md": "Water the ferns on Friday.",
  "Margins.md": "---\nprivate: true\n---\n# Price floor\n\nThe price must cover ZEBRA's fee.",
};
const signal = new AbortController().signal;
const sent = ({ model }) => model.calls.map(({ user }) => user).join("\n");

it("gives a debate the passage that bears on it, and never a private one, even with a private provider", async () => {
  const { company } = await startWiki(onTestFinished, FILES, { providers: ["openai"] });
  await saveProvider(company.owner, { id: "custom", private: true });
  const { debate } = await company.settled(await company.post());
  expect(debate.evidence[0]).toEqual({
    ...{ number: 1, kind: "wiki", postId: null, path: "Pricing.md", anchor: "price-history" },
    title: "Pricing › Price history",
    text: "The last price rise lost 4% of accounts.",
  });
  expect(company.model.calls[0].user).toContain("lost 4% of accounts");
  expect(sent(company)).not.toMatch(/ZEBRA|ferns/);
});

it("shares no such debate by itself, and shows its passages neither to guests nor to keys", async () => {
  const { company } = await startWiki(onTestFinished, FILES, { env: { GUEST_TOKEN: "guest-token" } });
  const [id, other] = [await company.post(), await company.post({ title: "Hire a bookkeeper", content: "" })];
  expect([(await company.settled(id)).sharing, (await company.view(other)).sharing]).toEqual([
    "none",
    "automatic",
  ]);
  await sharePost(company.owner, { postId: id, shared: true });
  const outside = JSON.stringify([await buildGuestView(company.system), await getPost(company.key, { id })]);
  expect(outside).toContain("Raise the price");
  expect(outside).not.toMatch(/lost 4%|Pricing/);
});

it("stops quoting a page that is moved to a private folder during the debate", async () => {
  const { company, folder } = await startWiki(onTestFinished, FILES);
  company.model.reply = () => {
    if (company.model.calls.length > 1) return;
    mkdirSync(path.join(folder, "Private"));
    renameSync(path.join(folder, "Pricing.md"), path.join(folder, "Private/Pricing.md"));
  };
  await company.settled(await company.post());
  const quoting = (step) => company.model.callsFor(step).map(({ user }) => user.includes("lost 4%"));
  expect([quoting("opening")[0], new Set(quoting("rebuttal")), quoting("resolution")]).toEqual([
    true,
    new Set([false]),
    [false],
  ]);
});

it("gives the auto-poster's discussion the same passages", async () => {
  const { company } = await startWiki(onTestFinished, FILES);
  await saveTopic(company.owner, { title: "Is our price right?", content: "", type: "discussion" });
  await configureAutoPoster(company.owner, { on: true, language: "en" });
  await company.pass(31 * MINUTE);
  expect(company.model.callsFor("opening")[0].user).toContain("lost 4% of accounts");
});

it("has the auto-poster open a page that is tagged for it, once, and never a private one", async () => {
  const { company, folder } = await startWiki(
    onTestFinished,
    {
      ...FILES,
      "ideas/Plan (B).md": "# Double the price\n\nFrom [[Calendar|May]]. %%Aside%% #discuss",
      "hr/Cut.md": "Let ZEBRA go. #안건",
    },
    { env: { GUEST_TOKEN: "guest-token" } },
  );
  await configureAutoPoster(company.owner, { on: true, language: "en" });
  await company.system.db.topic.deleteMany();
  await company.pass(29 * MINUTE);
  writeFiles(folder, { "hr/.private": "" });
  await company.pass(120 * MINUTE);
  const posts = await company.system.db.post.findMany();
  expect(posts).toMatchObject([
    {
      title: "Double the price",
      content: "[ideas/Plan (B).md](</wiki/ideas/Plan%20(B).md>)\n\nFrom May.  #discuss",
    },
  ]);
  expect((await company.view(posts[0].id)).sharing).toBe("none");
  expect(sent(company)).not.toContain("ZEBRA");
});

it("retrieves pages and decisions, and private pages only when asked to", async () => {
  const { company } = await startWiki(onTestFinished, FILES);
  await concludeDebate(company.owner, { postId: await company.post() });
  await company.idle();
  const found = async (withPrivate) =>
    (await retrieve(company.system, "What about the price?", { signal, withPrivate })).map(
      (source) => `${source.kind} ${source.path} ${source.private}`,
    );
  expect(new Set(await found())).toEqual(
    new Set(["wiki Pricing.md undefined", "resolution undefined undefined"]),
  );
  expect(await found(true)).toContain("wiki Margins.md true");
});

it("reads evidence that was stored without a kind", () => {
  const item = { number: 1, title: "", text: "" };
  const read = evidenceList.parse([
    { ...item, postId: null },
    { ...item, postId: "a" },
  ]);
  expect(read.map(({ kind }) => kind)).toEqual(["company", "resolution"]);
});

describe("the host's RAG script", () => {
  const SCRIPT = `console.log(\`## RAG Context (semantic search)

### From: notes/calls.md — Asked
\${process.argv[2]} in \${process.env.BOT_HOME}

### From: wiki/Margins.md — Price floor
The price must cover ZEBRA's fee.

### From: Pay — 2027.md — Bonus
ZEBRA again.\`)`;

  async function withHost(script, hostRag) {
    const host = new TestHost(onTestFinished);
    host.write("lib/rag-query.mjs", script);
    const env = { BOT_HOME: host.folder, GUEST_TOKEN: "guest-token" };
    const { company } = await startWiki(
      onTestFinished,
      { "Margins.md": FILES["Margins.md"], "Pay — 2027.md": "#private" },
      { env },
    );
    await updateSettings(company.owner, { hostRag });
    return { company, host };
  }

  it("is asked before the openings, with the query as one argument, and its copy of a private page is dropped", async () => {
    const { company, host } = await withHost(SCRIPT, "any");
    const post = await company.settled(await company.post({ title: "--price $(id)", content: "" }));
    expect(post.debate.evidence).toMatchObject([{ kind: "host", text: `price $(id) in ${host.folder}` }]);
    expect(company.model.calls[0].user).toContain(host.folder);
    expect([post.sharing, sent(company).includes("ZEBRA")]).toEqual(["none", false]);
  });

  it.each([
    [undefined, []],
    ["private", [true, true, true]],
  ])("set to %s, it gives a debate nothing", async (hostRag, marks) => {
    const { company } = await withHost(SCRIPT, hostRag);
    expect((await company.settled(await company.post())).debate.evidence).toEqual([]);
    const found = await retrieve(company.system, "Calls", { signal, withPrivate: true });
    expect(found.map((source) => source.private)).toEqual(marks);
  });

  it("is not asked while all agents are paused", async () => {
    const { company } = await withHost(SCRIPT, "any");
    await pauseAll(company.owner);
    const postId = await company.post();
    expect((await company.settled(postId)).debate.evidence).toEqual([]);
    await resumeAll(company.owner);
    expect((await company.settled(postId)).debate.evidence).toMatchObject([{ kind: "host" }]);
  });

  it("does not hold up a debate when it fails, and the wiki says why", async () => {
    const { company } = await withHost('throw new Error("No index")', "any");
    expect((await company.settled(await company.post())).debate.stage).toBe("drafted");
    expect(company.system.wiki.hostFault).toMatch(/ended with code 1.*No index/);
  });
});
