// What the owner is shown of a build.
import { expect, it, onTestFinished } from "vitest";
import { readChanges } from "../git/changes.ts";
import { Repository } from "../git/repository.ts";
import { editProject } from "../projects/save.ts";
import { recordImpact } from "../tasks/after.ts";
import { describeTask } from "../tasks/describe.ts";
import { getTask } from "../tasks/list.ts";
import { TestCompany } from "../testing/index.ts";
import { askCommentary, readCommentary } from "./commentary.ts";
import { readDiff } from "./diff.ts";
import { readGraph } from "./graph.ts";
import { mergeBuild } from "./say.ts";
import { TestRepository, TestShop } from "./testing/index.ts";

it("reads a change with odd names, renames, links, binaries and lines that look like a patch", async () => {
  const long = Array.from({ length: 20 }, (_, i) => `line ${i}\n`).join("");
  const repository = new TestRepository(onTestFinished, {
    "a old": long,
    gone: "x\n",
    link: "text\n",
    'q"가\t.md': "1\r\n-- a\r\n3",
  });
  repository.git("mv", "a old", "a new");
  repository.git("rm", "-q", "gone", "link");
  repository.git(
    "update-index",
    "--add",
    "--cacheinfo",
    `120000,${repository.git("hash-object", "-w", "a new")},link`,
  );
  repository.commit({
    bin: "\0\x01",
    huge: "x\n".repeat(4000),
    'q"가\t.md': "1\r\ndiff --git a b\r\n3",
    z: "",
  });

  const { files } = await readChanges(new Repository(repository.path), "HEAD^", "HEAD");
  expect(files).toMatchObject([
    { path: "a new", oldPath: "a old", status: "renamed", hunks: [] },
    { path: "bin", status: "added", binary: true, cut: false },
    {
      path: "gone",
      status: "deleted",
      deletions: 1,
      hunks: [{ header: "@@ -1 +0,0 @@", lines: [{ kind: "del", old: 1, new: null, text: "x" }] }],
    },
    { path: "huge", additions: 4000, cut: true, hunks: [] },
    { path: "link", status: "changed", hunks: [{ lines: [{ text: "text" }] }, {}] },
    { path: 'q"가\t.md', additions: 1, deletions: 1 },
    { path: "z", status: "added", cut: false },
  ]);
  expect(
    files[5].hunks[0].lines.map(({ kind, old, text, ...line }) => [kind, old, line.new, text.trim()]),
  ).toEqual([
    ["same", 1, 1, "1"],
    ["del", 2, null, "-- a"],
    ["add", null, 2, "diff --git a b"],
    ["same", 3, 3, "3"],
  ]);
});

it("draws the open branches, and keeps a merged build's diff", async () => {
  const shop = await TestShop.start(onTestFinished);
  const { company, projectId } = shop;
  const ids = [
    await shop.approve("A", "echo a > list"),
    await shop.approve("B", "echo b > list"),
    await shop.approve("C", "echo c > c"),
  ];
  const [a, b, c] = await Promise.all(ids.map((id) => shop.settled(id)));
  await mergeBuild(company.owner, c);
  await company.idle();
  expect(await readGraph(company.owner, { projectId })).toMatchObject({
    commits: [
      { subject: "C", taskId: c.taskId },
      { subject: "Begin", taskId: null, commit: a.baseCommit },
    ],
    branches: [
      { title: "A", behind: 1, files: 1, overlaps: [b.id] },
      { title: "B", behind: 1, files: 1, overlaps: [a.id] },
    ],
  });
  expect((await readDiff(company.owner, c)).files).toMatchObject([{ path: "c", additions: 1 }]);
});

it("pays for a commentary once, and shows a model the code only if the project allows it", async () => {
  const shop = await TestShop.start(onTestFinished, { company: { providers: ["groq"] } });
  const { owner, model } = shop.company;
  const id = await shop.approve("Count", "echo $((6 * 7))00 | tee answer");
  const ask = async (kind) => {
    await shop.company.idle();
    await askCommentary(owner, { id, kind });
    await shop.company.idle();
  };
  await ask("explanation");
  await ask("explanation");
  await editProject(owner, { id: shop.projectId, allowHosted: true });
  await ask("impact");
  expect(model.calls.map(({ user }) => user.includes("4200"))).toEqual([false, true]);
  expect((await readCommentary(owner, { id })).impact).toMatchObject({
    text: expect.any(String),
    pending: false,
    stale: false,
  });
  await recordImpact(owner, { id, actualImpact: "Nobody noticed." });
  expect((await readCommentary(owner, { id })).impact.stale).toBe(true);
});

it.each([
  ["Add dark mode", { title: "Add dark mode", detail: "" }],
  [
    "Bump v1.2 in e.g. the footer. It is stale.\r\nDone when: it says 1.3",
    {
      title: "Bump v1.2 in e.g. the footer",
      detail: "It is stale.\r\nDone when: it says 1.3",
      doneWhen: "it says 1.3",
    },
  ],
  ["# 가격 올리기\n16달러로.", { title: "가격 올리기", detail: "16달러로." }],
  ["word ".repeat(50).trim(), { detail: "word ".repeat(50).trim() }],
])("makes a task of %j that loses none of its words", async (text, task) => {
  const { owner } = await TestCompany.start(onTestFinished);
  expect(await getTask(owner, await describeTask(owner, { text }))).toMatchObject({
    ...task,
    status: "awaiting_approval",
  });
});
