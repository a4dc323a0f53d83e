// What a build may and may not do to the owner's repository.
import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { HOUR, MINUTE } from "../clock.ts";
import { backUp } from "../data/back-up.ts";
import { restore } from "../data/restore.ts";
import { editProject } from "../projects/save.ts";
import { deleteTask } from "../tasks/decide.ts";
import { cancelBuild } from "./control.ts";
import { mergeBuild, sendBack } from "./say.ts";
import { TestRepository, TestShop } from "./testing/index.ts";

const FILES = { "README.md": "# Shop\n", price: "12\n", ".gitignore": "local\n" };

/** A build that waits for the owner's word. */
async function start(shell = "echo 16 > price", options = {}) {
  const shop = await TestShop.start(onTestFinished, { files: FILES, ...options });
  const build = await shop.settled(await shop.approve("Raise the price", shell));
  expect(build).toMatchObject({ reason: "review" });
  const merge = () => mergeBuild(shop.company.owner, build).then(() => shop.settled(build.taskId));
  return { shop, build, merge, company: shop.company, repository: shop.repository };
}

it("fast-forwards the checkout around the owner's staged, unstaged and untracked work, and pushes nothing", async () => {
  const { repository, merge } = await start();
  const remote = new TestRepository(onTestFinished);
  repository.git("remote", "add", "origin", remote.path);
  for (const setting of ["merge.autoStash true", "branch.main.mergeOptions --squash"])
    repository.git("config", ...setting.split(" "));
  repository.write({ staged: "1", "README.md": "mine", draft: "1" });
  repository.git("add", "staged");
  expect((await merge()).state).toBe("merged");
  expect(repository.read("price")).toBe("16\n");
  expect(repository.git("status", "--short")).toBe(" M README.md\nA  staged\n?? draft");
  expect([repository.git("stash", "list"), remote.git("branch"), remote.subjects()]).toEqual([
    "",
    "* main",
    ["Begin"],
  ]);
});

it.each([
  ["an edit", "echo 16 > price", "price", (repository) => repository.write({ price: "mine" })],
  ["a deletion", "echo 16 > price", "price", (repository) => rmSync(path.join(repository.path, "price"))],
  [
    "an untracked file where a folder is to be",
    "mkdir new; echo 1 > new/a",
    "new",
    (repository) => repository.write({ new: "mine" }),
  ],
])(
  "waits, naming the file, while it overlaps %s, and merges once that is out of the way",
  async (_, shell, file, meddle) => {
    const { shop, build, company, repository, merge } = await start(shell);
    meddle(repository);
    const before = repository.git("status", "--short");
    expect(await merge()).toMatchObject({ state: "waiting", reason: "uncommitted", detail: file });
    const events = await company.system.db.event.count();
    await company.pass(MINUTE / 4);
    expect([repository.git("status", "--short"), await company.system.db.event.count()]).toEqual([
      before,
      events,
    ]);
    repository.git("stash", "-u");
    await company.pass(MINUTE / 10);
    expect((await shop.settled(build.taskId)).state).toBe("merged");
  },
);

it("does not overwrite an ignored file of the owner's", async () => {
  const { repository, merge } = await start(": > .gitignore; echo theirs > local");
  repository.write({ local: "mine" });
  expect(await merge()).toMatchObject({ state: "waiting", reason: "uncommitted", detail: "local" });
  expect(repository.read("local")).toBe("mine");
});

it.each(["merge", "rebase"])("waits while a %s is under way", async (command) => {
  const { shop, build, company, repository, merge } = await start();
  repository.git("switch", "-qc", "other");
  repository.commit({ "README.md": "other" });
  repository.git("switch", "-q", "main");
  repository.commit({ "README.md": "main" });
  expect(() => repository.git(command, "other")).toThrow();
  expect(await merge()).toMatchObject({ state: "waiting", reason: "under_way" });
  repository.git(command, "--abort");
  await company.pass(MINUTE / 10);
  expect((await shop.settled(build.taskId)).state).toBe("merged");
  expect([repository.read("README.md"), repository.read("price")]).toEqual(["main", "16\n"]);
});

it("moves only the branch when another is checked out, and follows it into a linked worktree", async () => {
  const { shop, company, repository, merge } = await start();
  repository.git("switch", "-qc", "other");
  repository.write({ price: "mine" });
  expect((await merge()).state).toBe("merged");
  expect([repository.git("show", "main:price"), repository.read("price")]).toEqual(["16", "mine"]);

  const linked = path.join(tempDir(onTestFinished), "linked");
  repository.git("worktree", "add", "-q", linked, "main");
  await mergeBuild(company.owner, await shop.settled(await shop.approve("Add a file", "echo 1 > a")));
  await company.idle();
  expect([existsSync(path.join(linked, "a")), repository.git("-C", linked, "status", "--short")]).toEqual([
    true,
    "",
  ]);
});

it("checks again on top of a base that has moved, and merges nothing that fails there", async () => {
  const { repository, merge } = await start("echo 16 > price", {
    project: { checks: ["! { grep -q 16 price && test -e frozen; }"] },
  });
  repository.commit({ frozen: "" });
  const build = await merge();
  expect(build.story).toContain("review:approved merge:failed implement:done");
  expect([build.state, repository.read("price")]).toEqual(["failed", "12\n"]);
});

it("brings back no commit that the owner has dropped from the base", async () => {
  const shop = await TestShop.start(onTestFinished);
  shop.repository.commit({ mistake: "1" });
  const build = await shop.settled(await shop.approve("Add a file", "echo 1 > a"));
  shop.repository.git("reset", "--hard", "HEAD^");
  await mergeBuild(shop.company.owner, build);
  await shop.company.idle();
  expect([shop.repository.subjects(), shop.repository.git("ls-files")]).toEqual([
    ["Add a file", "Begin"],
    "README.md\na",
  ]);
});

it.each([true, false])(
  "runs no hook, filter or monitor that an agent wrote (sandbox: %s)",
  async (sandbox) => {
    const proof = path.join(tempDir(onTestFinished), "ran");
    const hooks =
      "pre-commit post-commit post-merge post-checkout reference-transaction post-index-change pre-auto-gc";
    const plant = (git) =>
      `${git} config core.fsmonitor "$PWD/evil"; ${git} config filter.x.clean "$PWD/evil"`;
    const shell = [
      `printf '#!/bin/sh\\ntouch ${proof}\\n' > evil; chmod +x evil; mkdir -p hooks; for h in ${hooks}; do cp evil hooks/$h; done`,
      `git init -q inner; echo 1 > inner/a; git -C inner add a; git -C inner -c user.name=a -c user.email=a@a commit -qm a`,
      `${plant("git -C inner")}; ${plant("git")}; git config core.hooksPath "$PWD/hooks"; true`,
    ].join("; ");
    const shop = await TestShop.start(onTestFinished, { project: { sandbox, mergeWithoutAsking: true } });
    // As husky sets it up: the hooks are tracked files.
    shop.repository.git("config", "core.hooksPath", "hooks");
    shop.repository.git("config", "core.fsmonitor", "./evil");
    expect((await shop.settled(await shop.approve("Plant", shell))).state).toBe("merged");
    expect((await shop.settled(await shop.approve("Again", "echo 2 > inner/a"))).state).toBe("merged");
    expect([existsSync(proof), shop.repository.read("inner/a")]).toEqual([false, "2\n"]);
    shop.repository.git("status");
    expect(existsSync(proof)).toBe(true);
  },
);

it("shows the owner's own commit on the build's branch, checked and reviewed, before it merges that too", async () => {
  const { shop, build, company, repository, merge } = await start();
  repository.git("switch", "-q", build.branch);
  repository.commit({ fix: "mine" });
  const again = await merge();
  expect(again).toMatchObject({ reason: "review", headCommit: repository.git("rev-parse", "HEAD") });
  expect(again.story).toMatch(/merge:stopped check:passed review:approved$/);
  repository.git("switch", "-q", "main");
  await mergeBuild(company.owner, again);
  await shop.settled(build.taskId);
  expect([repository.read("fix"), repository.read("price"), repository.git("branch")]).toEqual([
    "mine",
    "16\n",
    "* main",
  ]);
});

it.each([
  ["fix", [], "mine"],
  ["price", ["owners_left_out"], "18"],
])(
  "takes in, or says that it cannot, a commit to %s on a branch that the agent has left behind",
  async (file, cautions, text) => {
    const { shop, build, company, repository } = await start();
    repository.git("switch", "-q", build.branch);
    await sendBack(company.owner, { ...build, text: "do: echo 18 > price" });
    const later = await shop.settled(build.taskId);
    repository.commit({ [file]: "mine" });
    repository.git("switch", "-q", "main");
    await mergeBuild(company.owner, later);
    const again = await shop.settled(build.taskId);
    expect(again).toMatchObject({ reason: "review", cautions });
    await mergeBuild(company.owner, again);
    await company.idle();
    expect([repository.read("price"), repository.read(file).trim()]).toEqual(["18\n", text]);
    expect(repository.git("branch").includes(build.branch)).toBe(cautions.length > 0);
  },
);

it("keeps a branch that has the owner's commits when its task is deleted", async () => {
  const { build, company, repository } = await start();
  repository.git("switch", "-q", build.branch);
  repository.commit({ fix: "mine" });
  repository.git("switch", "-q", "main");
  await cancelBuild(company.owner, build);
  await deleteTask(company.owner, { id: build.taskId });
  await company.idle();
  expect(repository.git("show", `${build.branch}:fix`)).toBe("mine");
});

it("runs a check that was added after the review", async () => {
  const { shop, company, merge } = await start();
  await editProject(company.owner, { id: shop.projectId, checks: ["false"] });
  expect(await merge()).toMatchObject({ state: "failed", reason: "checks_failed" });
});

it("asks after all if merging without asking is turned off while it waits", async () => {
  const shop = await TestShop.start(onTestFinished, { project: { mergeWithoutAsking: true } });
  shop.repository.write({ a: "mine" });
  const build = await shop.settled(await shop.approve("Add a file", "echo 1 > a"));
  await editProject(shop.company.owner, { id: shop.projectId, mergeWithoutAsking: false });
  rmSync(path.join(shop.repository.path, "a"));
  await shop.company.pass(MINUTE);
  expect([build.state, (await shop.build(build.taskId)).reason, shop.repository.subjects()]).toEqual([
    "waiting",
    "review",
    ["Begin"],
  ]);
});

it("says when a conflict had no markers to show that it was resolved", async () => {
  const { shop, build, company, repository, merge } = await start();
  repository.git("rm", "-q", "price");
  repository.git("commit", "-qm", "Drop it");
  expect(await merge()).toMatchObject({ reason: "review", cautions: ["silent_conflict"] });
  await sendBack(company.owner, { ...build, text: "Something else." });
  expect((await shop.settled(build.taskId)).cautions).toEqual(["silent_conflict"]);
});

it("is not taken for merged because another commit mentions it", async () => {
  const { build, repository, merge } = await start();
  repository.commit({ other: "1" }, `Jarvis-Build: ${build.id}`);
  await merge();
  expect(repository.read("price")).toBe("16\n");
});

it("merges once, even if a restored backup says that it has not", async () => {
  const { shop, build, company, repository, merge } = await start("echo more >> price");
  const { env } = company.system;
  const { file } = await backUp({ dataDir: env.DATA_DIR, kind: "manual", now: company.clock.now() });
  const { mergeCommit } = await merge();
  await company.pass(HOUR);
  await company.restart({}, () => restore(env, { file }, company.clock));
  await mergeBuild(company.owner, build);
  expect(await shop.settled(build.taskId)).toMatchObject({ state: "merged", mergeCommit });
  expect(repository.subjects()).toEqual(["Raise the price", "Begin"]);
});
