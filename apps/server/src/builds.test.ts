import { execFileSync } from "node:child_process";
import path from "node:path";
import { APPROVE, TestRepository } from "@jarvis/core/testing/builds";
import { processesWith, signInOverHttp } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { Shell } from "./cli/testing/shell.ts";
import { ACCESS, PASSWORD, trpcClient } from "./testing/index.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 });

async function start(env = {}) {
  const [shell, repository] = [new Shell(onTestFinished), new TestRepository(onTestFinished)];
  const serve = () => shell.serve({ ...ACCESS, PATH: "/usr/local/bin:/usr/bin:/bin", ...env });
  let { server, url } = await serve();
  const { cookie } = await signInOverHttp(url, PASSWORD);
  const company = {
    ...{ shell, repository, api: trpcClient(url, { cookie }) },
    build: async (taskId) => (await company.api.builds.list.query({ taskId }))[0],
    async killAndRestart(whileDown) {
      await server.kill("SIGKILL");
      await whileDown();
      ({ server, url } = await serve());
      company.api = trpcClient(url, { cookie });
    },
  };
  return company;
}

it("goes on after kill -9 in every step, with no orphan, no step done twice and one merge", async () => {
  const bin = new TestRepository(onTestFinished);
  const company = await start({ PATH: `${bin.path}:/usr/local/bin:/usr/bin:/bin` });
  const { repository } = company;
  const doors = Object.fromEntries(
    ["prepare", "implement", "check", "review", "merge"].map((step) => [step, repository.door(step)]),
  );
  // The server dies after the base branch has moved, and before it can record that.
  const realGit = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  bin.write({
    git: `#!/bin/sh\ncase "$*" in *--ff-only*) ${realGit} "$@"; ${doors.merge.waits};; *) exec ${realGit} "$@";; esac\n`,
  });
  const { id: projectId } = await company.api.projects.add.mutate({
    ...{ name: "Shop", path: repository.path, mergeWithoutAsking: true },
    ...{ setup: doors.prepare.waits, checks: [doors.check.waits] },
    agent: {
      kind: "command",
      implement: ["sh", "-c", `echo 16 > price; ${doors.implement.waits}`],
      review: ["sh", "-c", `${doors.review.waits}; ${APPROVE}`],
    },
  });
  const { id } = await company.api.devTasks.create.mutate({
    title: "Raise the price",
    detail: "",
    projectId,
  });
  await company.api.devTasks.approve.mutate({ id });

  for (const step of ["prepare", "implement", "check", "review"]) {
    await eventually(() => expect(processesWith(doors[step].isOpen)).not.toEqual([]));
    await company.killAndRestart(async () => {
      await eventually(() => expect(processesWith(doors[step].isOpen)).toEqual([]));
      doors[step].open();
    });
  }
  await eventually(() => expect(repository.subjects()).toHaveLength(2));
  await company.killAndRestart(doors.merge.open);

  await eventually(async () => expect((await company.api.devTasks.get.query({ id })).status).toBe("done"));
  expect((await company.build(id)).steps.map(({ outcome }) => outcome).join(" ")).toBe(
    "stopped done stopped done stopped passed stopped approved stopped done",
  );
  await eventually(() => expect(repository.git("branch")).toBe("* main"));
  expect([repository.subjects(), repository.git("status", "--short")]).toEqual([
    ["Raise the price", "Begin"],
    "",
  ]);
  expect(execFileSync("find", [".git", "-name", "*.lock"], { cwd: repository.path, encoding: "utf8" })).toBe(
    "",
  );
}, 120_000);

it("leads from a line to its task, approval and debate, also after the owner has amended the commit", async () => {
  const company = await start();
  const { api, repository, shell } = company;
  const agent = {
    kind: "command",
    implement: ["sh", "-c", "echo 'Now $16' >> README.md"],
    review: ["sh", "-c", APPROVE],
  };
  await api.projects.add.mutate({ name: "Shop", path: repository.path, agent, isDefault: true });
  const { id: postId } = await api.board.create.mutate({
    title: "Charge more?",
    content: "- [ ] Raise the price",
  });
  await api.board.conclude.mutate({ postId });
  const [{ id }] = (await api.devTasks.list.query({ postId })).items;
  await api.devTasks.approve.mutate({ id });
  await eventually(async () => expect((await company.build(id))?.reason).toBe("review"));
  await api.builds.merge.mutate({ buildId: (await company.build(id)).id });
  await eventually(async () => expect((await company.build(id)).state).toBe("merged"));
  repository.git("commit", "--amend", "--no-edit", "--date=2020-01-01");

  const { stdout } = await shell.run([
    "explain",
    `${path.relative(shell.cwd, repository.path)}/README.md:2:5`,
  ]);
  expect(stdout).toMatch(
    /README.md:2: Now \$16\n[^]*Task +Raise the price\n[^]*Approved +by owner[^]*Review +Good\.\nMerged +by owner[^]*Debate +Charge more\?\n/,
  );
  expect(stdout).toContain(`/posts/${postId}`);
  const explain = (line, file = "README.md") => api.builds.explain.query({ file, line });
  expect(await explain(1)).toMatchObject({ commit: { subject: "Begin" }, task: null });
  await expect(explain(3)).rejects.toThrow("no such line");
  await expect(explain(1, "nothing.md")).rejects.toThrow("no such file");
  repository.write({ "README.md": "Mine\n" });
  expect((await explain(1)).commit).toBeNull();
});
