import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { DAY } from "../clock.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { saveRules } from "../memory/rules.ts";
import { deleteTask } from "../tasks/decide.ts";
import { getTask } from "../tasks/list.ts";
import { cancelBuild, pauseBuild, resumeBuild, retryBuild, revertBuild } from "./control.ts";
import { addNote, answerBuild, approveSpec, mergeBuild, sendBack } from "./say.ts";
import { APPROVE, OBEY, TestShop } from "./testing/index.ts";

const start = (options) => TestShop.start(onTestFinished, options);
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 });
const ALONE = { mergeWithoutAsking: true };
/** Shows its prompt in the transcript, and then does as it says. */
const ECHO = OBEY.replace("; eval", `; printf '%s\\n' "$prompt" >&2; eval`);
const changes = (feedback) => `echo '{"verdict": "changes_requested", "feedback": "${feedback}"}'`;

it("builds, checks and reviews a task, waits for the owner, and merges one commit", async () => {
  const shop = await start({
    files: { "README.md": "# Shop\n", "STYLE.md": "Prices are in cents.\n" },
    implement: ECHO,
    project: {
      setup: "mkdir deps; echo 1 > deps/lib",
      checks: ["test -f deps/lib", "grep 16 price | tee report"],
      standards: ["STYLE.md"],
    },
  });
  const { company, repository } = shop;
  await saveRules(company.owner, { text: "Add no dependency.", version: null });
  const said = "printf 'Raised it.\\n\\n**RELEASE NOTE:** It costs 16.\\nHOW TO TRY: cat price\\n'";
  const id = await shop.approve("Raise the price", `test -f deps/lib && echo 16 > price; ${said}`);
  const build = await shop.settled(id);
  expect(build).toMatchObject({
    ...{ state: "parked", reason: "review", summary: "Raised it.", howToTry: "cat price" },
    story: "prepare:done implement:done check:passed review:approved",
  });
  expect((await shop.transcripts(id, "implement"))[0]).toMatch(/Add no dependency.*Prices are in cents/s);
  expect((await readNeedsYou(company.owner)).builds).toMatchObject([{ reason: "review", task: { id } }]);
  expect(repository.git("diff", "--name-only", "main", build.branch)).toBe("price");
  expect(repository.subjects()).toEqual(["Begin"]);

  const stale = { buildId: build.id, headCommit: build.baseCommit };
  await expect(mergeBuild(company.owner, stale)).rejects.toMatchObject({ code: "build_moved_on" });
  await mergeBuild(company.owner, build);
  expect(await shop.settled(id)).toMatchObject({
    state: "merged",
    mergeCommit: repository.git("rev-parse", "main"),
  });
  expect(repository.git("log", "-1", "--format=%an%n%B")).toBe(
    `Ada\nRaise the price\n\nRelease note: It costs 16.\n\nJarvis-Task: ${id}\nJarvis-Build: ${build.id}`,
  );
  expect([repository.read("price"), repository.git("status", "--short"), repository.git("branch")]).toEqual([
    "16\n",
    "",
    "* main",
  ]);
  expect(await getTask(company.owner, { id })).toMatchObject({
    status: "done",
    changedFiles: ["price"],
    resultSummary: "Raised it.",
  });
  expect(readdirSync(path.join(company.system.env.DATA_DIR, "builds"))).toEqual([]);
});

it("sends a failed check, a review and the owner's comment back to the implementer", async () => {
  const shop = await start({
    implement: `prompt=$(cat); for word in FIRST two-please three-please four-please; do
      case "$prompt" in *"$word"*) echo "$word" >> log;; esac; done`,
    review: `if grep -q three log; then ${APPROVE}; else ${changes("three-please")}; fi`,
    project: { checks: ["grep -q two log || { echo two-'please'; exit 1; }"] },
  });
  const id = await shop.approve("FIRST", "");
  const build = await shop.settled(id);
  expect(build.story).toBe(
    "prepare:done implement:done check:failed implement:done check:passed review:changes_requested implement:done check:passed review:approved",
  );
  const { owner } = shop.company;
  await expect(sendBack(owner, { ...build, text: "" })).rejects.toMatchObject({
    code: "nothing_to_send_back",
  });
  await addNote(owner, { ...build, text: "four-please", on: { file: "log", line: 1, side: "new" } });
  await sendBack(owner, { ...build, text: "" });
  expect(await shop.settled(id)).toMatchObject({
    reason: "review",
    rounds: 0,
    notes: [{ stepId: expect.any(Number) }],
  });
  expect(
    shop.repository
      .git("show", `${build.branch}:log`)
      .split("\n")
      .filter((line) => line !== "FIRST"),
  ).toEqual(["two-please", "three-please", "four-please"]);
});

it.each([
  ["an agent that changes nothing", { shell: "echo All done." }, "no_changes", 1],
  ["an agent that fails", { shell: "echo 1 > a; exit 3" }, "agent_failed", 1],
  ["checks that never pass", { project: { checks: ["false"] } }, "checks_failed", 3],
  [
    "a check that passes only with an ignored file",
    { shell: "echo b > .gitignore; echo 1 > b", project: { checks: ["test -f b"] } },
    "checks_failed",
    3,
  ],
  ["a reviewer who is never content", { review: changes("No.") }, "too_many_rounds", 3],
  ["a verdict that is only thought", { review: `echo '<think>'; ${APPROVE}` }, "unreadable_verdict", 1],
  ["an approval from a reviewer that then fails", { review: `${APPROVE}; exit 1` }, "agent_failed", 1],
  [
    "a check that passes only what it has rewritten",
    { shell: "echo bad > a", project: { checks: ["sed -i s/bad/good/ a && grep good a"] } },
    "checks_failed",
    3,
  ],
  [
    "a secret written into a file",
    { shell: "echo $KEY > .env", project: { secrets: [{ name: "KEY", value: "hunter22x" }] } },
    "secret_in_change",
    3,
  ],
  [
    "an agent that changes nothing, in a file with old line endings",
    { shell: "true", files: { ".gitattributes": "", w: "a\r\n" } },
    "no_changes",
    1,
  ],
  ["a set-up that fails", { project: { setup: "exit 9" } }, "setup_failed", 0],
  [
    "a file that git would have to filter",
    { shell: "echo '*.key filter=crypt' > .gitattributes; echo 1 > a.key" },
    "filtered_files",
    1,
  ],
])("merges nothing after %s", async (_, { shell = "echo 1 >> a", review, project, files }, reason, turns) => {
  const shop = await start({ review, files, project: { ...ALONE, ...project } });
  if (files) shop.repository.commit({ ".gitattributes": "w text eol=lf\n" });
  const before = shop.repository.subjects();
  const id = await shop.approve("Change it", shell);
  const build = await shop.settled(id);
  expect(build).toMatchObject({ state: "failed", reason });
  expect(build.steps.filter(({ kind }) => kind === "implement")).toHaveLength(turns);
  expect((await getTask(shop.company.owner, { id })).status).toBe("failed");
  expect((await readNeedsYou(shop.company.owner)).builds).toMatchObject([{ reason }]);
  expect(shop.repository.subjects()).toEqual(before);
  expect(shop.repository.git("log", "--all", "-p")).not.toContain("hunter22x");
});

it("writes a spec that the owner edits before any code changes, and parks a question for as long as it takes", async () => {
  const shop = await start({
    implement: `prompt=$(cat); case "$JARVIS_ROLE $prompt" in
      researcher*) echo early > early; echo "Use a table.";;
      *"in euros"*) printf '%s\\n' "$prompt" | grep Use > plan;;
      *) echo half > half; echo "QUESTION: Which currency?";; esac`,
    project: { ...ALONE, sandbox: false },
  });
  const { company, repository } = shop;
  const id = await shop.approve("Add prices", "", { specFirst: true });
  const build = await shop.settled(id);
  expect(build).toMatchObject({ reason: "spec", detail: "Use a table.", headCommit: build.baseCommit });
  await approveSpec(company.owner, { ...build, spec: "Use a list." });
  expect(await shop.settled(id)).toMatchObject({
    state: "parked",
    reason: "question",
    detail: "Which currency?",
  });
  await company.pass(30 * DAY);
  await company.restart();
  await answerBuild(company.owner, { ...build, text: "Do it in euros." });
  expect((await shop.settled(id)).state).toBe("merged");
  expect([repository.git("ls-files"), repository.read("plan")]).toEqual([
    "README.md\nhalf\nplan",
    "Use a list.\n",
  ]);
});

it("runs three tasks at once, and resolves the conflict between two of them", async () => {
  const resolve = "grep -v '^[<=>|]\\{7\\}' list | grep -vx start | sort > new; mv new list";
  const shop = await start({
    files: { list: "start\n" },
    implement: `if grep -q '^<<<<<<<' list; then ${resolve}; else ${OBEY}; fi`,
    project: { ...ALONE, checks: ["! grep '<<<' list"] },
  });
  const { waits, open } = shop.repository.door();
  const ids = [];
  for (const [title, shell] of Object.entries({
    A: "echo a > list",
    B: "echo b > list",
    C: "echo c > c",
    D: "echo d > d",
  }))
    ids.push(await shop.approve(title, `${waits}; ${shell}`));
  for (const id of ids.slice(0, 3))
    await eventually(async () => expect((await shop.build(id)).story).toContain("implement:running"));
  expect(await getTask(shop.company.owner, { id: ids[3] })).toMatchObject({
    status: "approved",
    build: null,
  });

  open();
  const builds = await Promise.all(ids.map((id) => shop.settled(id)));
  expect(builds.map(({ state }) => state)).toEqual(Array(4).fill("merged"));
  expect(
    builds.filter(({ story }) =>
      /conflict resolve:done check:passed review:approved merge:done$/.test(story),
    ),
  ).toHaveLength(1);
  expect(shop.repository.subjects().sort()).toEqual(["A", "B", "Begin", "C", "D"]);
  expect([shop.repository.read("list"), shop.repository.git("ls-files")]).toEqual(["a\nb\n", "c\nd\nlist"]);
});

it("never merges conflict markers", async () => {
  const shop = await start({
    files: { list: "start\n" },
    implement: "if grep -q '<<<' list; then sed -i '/^[<>|]/d' list; else echo a > list; fi",
  });
  const build = await shop.settled(await shop.approve("A", ""));
  shop.repository.commit({ list: "b\n" });
  await mergeBuild(shop.company.owner, build);
  expect(await shop.settled(build.taskId)).toMatchObject({ state: "failed", reason: "unresolved" });
});

it("pauses a turn at once, keeps its files, and gives the next turn the owner's note", async () => {
  const shop = await start({ project: ALONE });
  const { owner } = shop.company;
  const id = await shop.approve("Slow", "if ! test -e half; then echo 1 > half; echo begun; sleep 600; fi");
  await eventually(async () => expect(await shop.transcripts(id, "implement")).toEqual(["begun\n"]));
  const build = await shop.build(id);
  await pauseBuild(owner, build);
  expect(await shop.settled(id)).toMatchObject({ state: "paused", story: "prepare:done implement:stopped" });
  await addNote(owner, { ...build, text: "do: echo 2 > noted" });
  shop.repository.git("switch", "-q", build.branch);
  shop.repository.commit({ mine: "1" });
  shop.repository.git("switch", "-q", "main");
  await resumeBuild(owner, build);
  expect((await shop.settled(id)).state).toBe("merged");
  expect(shop.repository.git("ls-files")).toBe("README.md\nhalf\nmine\nnoted");
});

it("does not merge past a note that came after the last turn", async () => {
  const shop = await start({
    review: `eval "$DOOR"; ${APPROVE}`,
    project: {
      ...ALONE,
      secrets: [
        {
          name: "DOOR",
          value:
            'until test -e "$(sed s/objects$/door/ "$(git rev-parse --git-dir)/objects/info/alternates")"; do sleep 0.05; done',
        },
      ],
    },
  });
  const id = await shop.approve("Late", "echo 1 > a");
  await eventually(async () => expect((await shop.build(id)).story).toContain("review:running"));
  await addNote(shop.company.owner, { ...(await shop.build(id)), text: "do: echo 2 > b" });
  shop.repository.door().open();
  expect((await shop.settled(id)).state).toBe("merged");
  expect(shop.repository.git("ls-files")).toBe("README.md\na\nb");
});

it("cancels one build without harming another, retries from its work, and drops its branch with the task", async () => {
  const shop = await start();
  const { company, repository } = shop;
  const [first, second] = [
    await shop.approve("One", "echo 1 >> one"),
    await shop.approve("Two", "echo 2 > two"),
  ];
  const [one, two] = [await shop.settled(first), await shop.settled(second)];
  await cancelBuild(company.owner, one);
  expect((await shop.settled(first)).state).toBe("cancelled");
  expect([existsSync(one.folder), existsSync(`${two.folder}/two`)]).toEqual([false, true]);

  await retryBuild(company.owner, { ...one, keepWork: true, note: "" });
  const again = await shop.settled(first);
  expect(repository.git("show", `${again.branch}:one`)).toBe("1\n1");
  expect((await getTask(company.owner, { id: first })).attempts).toMatchObject([{ status: "failed" }]);
  await expect(retryBuild(company.owner, { ...one, keepWork: true, note: "" })).rejects.toMatchObject({
    code: "build_moved_on",
  });

  await cancelBuild(company.owner, again);
  await deleteTask(company.owner, { id: first });
  await mergeBuild(company.owner, two);
  await company.idle();
  expect([repository.git("branch"), repository.git("ls-files")]).toEqual(["* main", "README.md\ntwo"]);
});

it("reverts with one commit that has passed the checks, with no agent, and only once", async () => {
  const shop = await start({ project: { ...ALONE, checks: ["true"] } });
  const { company, repository } = shop;
  const merged = await shop.settled(await shop.approve("Add it", "echo 1 > a"));
  repository.git("commit", "--amend", "--no-edit", "--date=2020-01-01");
  repository.git("reflog", "expire", "--expire=now", "--all");
  repository.git("gc", "-q", "--prune=now");
  repository.commit({ later: "1" });
  await revertBuild(company.owner, merged);
  const revert = await shop.settled(merged.taskId);
  expect(revert).toMatchObject({ state: "merged", story: "prepare:done merge:done" });
  expect(revert.steps[1].checks).toEqual([{ command: "true", exitCode: 0 }]);
  expect([repository.subjects()[0], repository.git("ls-files")]).toEqual([
    'Revert "Add it"',
    "README.md\nlater",
  ]);
  await expect(revertBuild(company.owner, merged)).rejects.toMatchObject({ code: "not_revertible" });
});

it("tells agents the task and the code as they are, and keeps their files beside the set-up's", async () => {
  const project = {
    ...ALONE,
    setup: "git describe --tags; mkdir config; echo 1 > config/local",
    secrets: [{ name: "MODE", value: "production" }],
  };
  const shop = await start({
    review: `grep -q '"verdict"' && git diff --quiet main -- README.md && ${APPROVE}`,
    project,
  });
  shop.repository.git("tag", "v1");
  const text =
    "production CACHE_KEY=user_profile_v2 postgres://app:app@localhost -----BEGIN PRIVATE KEY-----";
  const id = await shop.approve("Configure", `echo '${text}' > config/default`);
  expect((await shop.settled(id)).state).toBe("merged");
  expect((await shop.transcripts(id, "prepare"))[0]).toContain("v1");
  expect([shop.repository.read("config/default"), shop.repository.git("ls-files")]).toEqual([
    `${text}\n`,
    "README.md\nconfig/default",
  ]);
});

it.each([
  [
    "reviewer_changed",
    { review: ". ./review", files: { review: changes("No.") } },
    "sed -i s/changes_requested/approved/ review",
  ],
  [
    "unchanged",
    { review: `test -e ~/seen && ${APPROVE} || { touch ~/seen; ${changes("No.")}; }` },
    "echo 1 > a",
  ],
])("asks before a merge, whatever the project says, for %s", async (caution, options, shell) => {
  const shop = await start({ ...options, project: ALONE });
  expect(await shop.settled(await shop.approve("Change it", shell))).toMatchObject({
    reason: "review",
    cautions: [caution],
  });
});
