import { expect, it, onTestFinished } from "vitest";
import { DAY, HOUR, MINUTE } from "../clock.ts";
import { addJob } from "../crons/testing/index.ts";
import { write } from "../write.ts";
import { MAX_WAITING } from "./collect.ts";
import { SITE, TestChannel } from "./testing/index.ts";

async function start(jobs = 1) {
  const channel = await TestChannel.start(onTestFinished, "slack");
  const ids = [];
  for (let n = 1; n <= jobs; n++) {
    ids.push(await addJob(channel.company, { name: `Job ${n}` }));
    await channel.company.pass(10_000);
  }
  const headings = () => channel.service.texts.map((text) => text.split("\n")[0]);
  return { channel, ...channel, ids, id: ids[0], headings };
}

it("tells when a job begins to fail and when it recovers, and not of each run", async () => {
  const { channel, company, service, id } = await start();
  await channel.ran(id, "failed", "No space left");
  await company.pass(70_000);
  expect(service.messages).toHaveLength(1);
  for (const status of ["failed", "failed", "success", "success"]) {
    await company.pass(HOUR);
    await channel.ran(id, status);
  }
  await company.pass(DAY);
  expect(service.texts).toEqual([
    `Job failed: Job 1\n↳ No space left\n${SITE}/crons/job-1`,
    `Job recovered: Job 1\n${SITE}/crons/job-1`,
  ]);
});

it("makes one message of failures that go on for minutes, and one of their recovery", async () => {
  const { channel, company, service, ids } = await start(12);
  for (const status of ["failed", "success"]) {
    for (const id of ids) {
      await channel.ran(id, status);
      await company.pass(45_000);
    }
    await company.pass(2 * HOUR);
  }
  expect(service.texts).toEqual([
    expect.stringMatching(/^Job failed: Job 1\n[^]*Also: Job failed × 2\n/),
    expect.stringMatching(/^Job recovered: Job 1\n[^]*Also: Job recovered × 2\n/),
  ]);
});

it("gathers what follows a failure that it has already told, and holds back no task for it", async () => {
  const { channel, company, service, ids, headings } = await start(6);
  for (const id of ids) {
    await channel.ran(id, "failed");
    await company.pass(5 * MINUTE);
  }
  await channel.propose("Mend the disk");
  await company.pass(HOUR);
  expect(headings()).toEqual(["Job failed: Job 1", "Task to approve: Mend the disk", "Job failed: Job 2"]);
  expect(service.texts[2]).toContain("Job failed: Job 6");
});

it.each([
  [5 * MINUTE, "failed", ["Job failed"]],
  [MINUTE, "failed", ["Job keeps failing and recovering", "Job failed"]],
])(
  "tells once of a job that flaps every %i ms, and then that it settled in %s",
  async (period, last, told) => {
    const { channel, company, id, headings } = await start();
    for (let n = 0; n < 12; n++) {
      await channel.ran(id, n % 2 ? "success" : "failed");
      await company.pass(period);
    }
    await company.pass(5 * MINUTE);
    await channel.ran(id, last === "success" ? "failed" : "success");
    await channel.ran(id, last);
    expect(headings()).toHaveLength(1);
    await company.pass(DAY);
    expect(headings()).toEqual(told.map((label) => `${label}: Job 1`));
  },
);

it("makes one message of many flapping jobs, and one when they have settled", async () => {
  const { channel, company, ids, service } = await start(4);
  for (const status of ["failed", "success", "failed", "success"]) {
    for (const id of ids) {
      await channel.ran(id, status);
      await company.pass(5000);
    }
    await company.pass(2 * MINUTE);
  }
  await company.pass(DAY);
  expect(service.texts.map((text) => text.match(/failed|recovered/g).join())).toEqual([
    "failed,failed,failed,failed",
    "recovered,recovered,recovered,recovered",
  ]);
});

it("does not hide a failure that passed at once, or the next one", async () => {
  const { channel, company, id, headings } = await start();
  await channel.ran(id, "failed");
  await company.pass(3000);
  await channel.ran(id, "success");
  await company.pass(20 * MINUTE);
  await channel.ran(id, "failed");
  await company.pass(2 * MINUTE);
  expect(headings()).toEqual(["Job failed, and has recovered: Job 1", "Job failed: Job 1"]);
});

it("slows down for a script that proposes task after task, and loses none", async () => {
  const { channel, company, service } = await start(0);
  for (let n = 0; n < 22; n++) {
    await channel.propose(`Task ${n}`);
    await company.pass(5000);
  }
  await company.pass(HOUR);
  expect(service.messages).toHaveLength(11);
  expect(service.texts[10]).toContain("Also: Task to approve × 2");
  expect(service.refusals).toEqual([]);
});

it("keeps a bounded backlog for a dead channel", async () => {
  const { company, service } = await start(0);
  service.fault = () => ({ status: 500 });
  await write(company.system, async (w) => {
    for (let n = 0; n < MAX_WAITING + 50; n++)
      w.emit("task.approved", `task:${n}`, { title: `Task ${n}`, revision: 1 });
  });
  await company.pass(20_000);
  expect(await company.system.db.notice.count()).toBe(MAX_WAITING);
  expect(await company.system.db.job.count({ where: { kind: "notice.send" } })).toBe(2);
  service.fault = () => undefined;
  await company.pass(HOUR);
  expect(service.texts).toEqual([expect.stringMatching(/^Task approved: Task 50\n[^]*× 990\n/)]);
});
