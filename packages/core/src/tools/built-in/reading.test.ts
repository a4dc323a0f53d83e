import { expect, it, onTestFinished } from "vitest";
import { TestBooks } from "../../advisor/testing/index.ts";
import { HOUR } from "../../clock.ts";
import { addJob, runToEnd } from "../../crons/testing/index.ts";
import { loadSample } from "../../sample/sample.ts";
import { updateSettings } from "../../settings/settings.ts";
import { createTask, createTaskInput } from "../../tasks/create.ts";
import { TestCompany } from "../../testing/index.ts";
import { startWiki } from "../../wiki/testing/index.ts";
import { decideCall } from "../decide.ts";
import { findingsText } from "../links.ts";
import { ask, calling, script } from "../testing/index.ts";

const start = () => TestCompany.start(onTestFinished);

async function use(company, name, input) {
  script(company, calling(name, input));
  return findingsText((await ask(company)).calls[0].result);
}

it("finds a decision, and reads it past a long post", async () => {
  const company = await start();
  company.model.reply = ({ step }) =>
    step === "resolution" && { fields: { summary: "Keep them for a month." } };
  const id = await company.post({ title: "Offsite backups", content: "Backups matter. ".repeat(2000) });
  await company.pass(48 * HOUR);
  expect(await use(company, "search_board", { query: "backups" })).toMatch(
    new RegExp(`^\\[Offsite backups\\]\\(/posts/${id}\\): Decided .*Keep them for a month`),
  );
  expect(await use(company, "read_post", { id })).toContain("Keep them for a month.");
});

it("reads the wiki, and nothing of its private pages or of what lies outside it", async () => {
  const { company } = await startWiki(onTestFinished, {
    "pay.md": "# Pay\nSalaries go out on Friday.",
    "private/pay.md": "# Pay\nSalaries are 9000.",
    "marked.md": "---\nprivate: true\n---\nSalaries are 9000.",
  });
  expect(await use(company, "search_wiki", { query: "salaries" })).toMatch(/\/wiki\/pay\.md.*Friday/s);
  expect(await use(company, "read_wiki_page", { path: "pay" })).toContain("Friday");
  for (const path of ["private/pay", "marked.md"])
    expect(await use(company, "read_wiki_page", { path })).toBe("This page is private.");
  expect(await use(company, "read_wiki_page", { path: "../secrets.json" })).toMatch(/^Wrong arguments/);
  expect(JSON.stringify(company.model.calls)).not.toContain("9000");
});

it("takes a page's path as its link spells it, and adds what only looks like the page's end", async () => {
  const { company } = await startWiki(onTestFinished, { "회의 기록.md": "# Plan\nIt is not approved\n" });
  const [, href] = /\((.*?)\)/.exec(await use(company, "search_wiki", { query: "approved" }));
  for (const path of [href, href.replace(/^\/wiki\/|#.*/g, ""), "회의 기록"])
    expect(await use(company, "read_wiki_page", { path })).toContain("not approved");

  script(company, calling("write_wiki_page", { path: href, content: "approved" }));
  const [call] = (await ask(company)).calls;
  expect(JSON.parse(call.arguments).path).toBe("회의 기록.md");
  await decideCall(company.owner, { id: call.id, allow: true });
  await company.idle();
  expect(await use(company, "read_wiki_page", { path: href })).toContain("not approved\n\napproved");
});

it("marks what belongs to the sample company", async () => {
  const company = await start();
  await loadSample(company.owner);
  const { post } = await company.system.db.devTask.findFirst({ include: { post: true } });
  await createTask(company.owner, createTaskInput.parse({ title: "Buy a disk" }));
  const sample = /^\[.*?\): An invented example/;
  expect(await use(company, "search_board", { query: post.title })).toMatch(sample);
  expect(await use(company, "read_post", { id: post.id })).toMatch(sample);
  const [own, other] = (await use(company, "list_tasks")).split("\n\n");
  expect([sample.test(own), sample.test(other)]).toEqual([false, true]);
});

it("tells every time by the owner's clock", async () => {
  const company = await start();
  await updateSettings(company.owner, { timeZone: "Asia/Seoul" });
  const run = await runToEnd(
    company,
    await addJob(company, { name: "Backup", spec: { command: "ls /none" } }),
  );
  const local = `${new Date(Date.parse(run.at) + 9 * HOUR).toISOString().slice(0, 16)}+09:00`;
  expect(await use(company, "read_failures")).toContain(local);
  expect(await use(company, "read_job_runs", { job: "Backup" })).toContain(local);
  expect(await use(company, "read_run_log", { run: run.id })).toContain(local);
  const { system, user } = company.model.calls.at(-1);
  expect(system + user).not.toMatch(/\dZ/);
});

it("reads jobs without their secrets, and only the failures of the hours asked for", async () => {
  const company = await start();
  const flag = `${company.system.env.DATA_DIR}/mended`;
  const command = `echo password=hunter2hunter2; test -e ${flag} || { touch ${flag}; exit 1; }`;
  const id = await addJob(company, { name: "Backup", spec: { command } });
  const failed = await runToEnd(company, id);
  await company.pass(3 * HOUR);
  await runToEnd(company, id);

  expect(await use(company, "read_failures", { hours: 4 })).toContain("now ok. Failures in those hours: 1");
  expect(await use(company, "read_failures", { hours: 2 })).toBe("");
  expect(await use(company, "read_job_runs", { job: "backup" })).toMatch(/success.*failed/s);
  expect(await use(company, "read_job_runs")).toContain(`[Backup](/crons/${id}): ok`);
  expect(await use(company, "read_run_log", { run: failed.id })).toContain("password=[secret]");
  expect(JSON.stringify(await company.system.db.toolCall.findMany())).not.toContain("hunter2");
});

it("lists tasks by their words and status", async () => {
  const company = await start();
  for (const [title, status] of [["Buy a disk", "done"], ["Mount the disk"], ["Write a post"]])
    await createTask(company.owner, createTaskInput.parse({ title, status }));
  const found = await use(company, "list_tasks", { query: "disk", status: "awaiting_approval" });
  expect(found.match(/\[.*?\]/g)).toEqual(["[Mount the disk]"]);
});

it("reads the business's figures", async () => {
  const books = await TestBooks.start(onTestFinished, { providers: ["groq"] });
  expect(await use(books.company, "read_figures")).toBe("Import invoices or expenses first.");
  const today = new Date(books.company.clock.now()).toISOString().slice(0, 10);
  await books.import(`Date,Vendor,Amount,Currency\n${today},Host,4321.00,USD`);
  expect(await use(books.company, "read_figures")).toContain("4,321");
});
