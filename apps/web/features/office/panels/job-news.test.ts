import { expect, it } from "vitest";
import { JobNews } from "./job-news";

function start() {
  const news = new JobNews();
  return (type, id, second, happened = second) =>
    news
      .after(
        { type, subject: `cron:${id}`, payload: { title: id }, at: new Date(happened * 1000).toISOString() },
        second * 1000,
      )
      .map(({ kind, jobs }) => `${kind}: ${jobs.map(({ name }) => name).join("")}`);
}

it("gathers a storm into one toast, and starts afresh once that has gone", () => {
  const hear = start();
  hear("cron.failing", "a", 0);
  hear("cron.failing", "b", 8);
  expect(hear("cron.failing", "c", 16)).toEqual(["failing: abc"]);
  expect(hear("cron_run.failed", "c", 17)).toEqual([]);
  expect(hear("cron.failing", "d", 30)).toEqual(["failing: d"]);
});

it("takes a job that has recovered out of the failures", () => {
  const hear = start();
  hear("cron.failing", "a", 0);
  hear("cron_run.succeeded", "a", 1);
  expect(hear("cron.recovered", "a", 1)).toEqual(["failing: ", "succeeded: ", "recovered: a"]);
});

it("tells of one success in half a minute, and of none that a hidden tab missed", () => {
  const hear = start();
  expect([0, 1, 29, 31].map((second) => hear("cron_run.succeeded", "a", second).length)).toEqual([
    1, 0, 0, 1,
  ]);
  expect(hear("cron_run.succeeded", "a", 500, 100)).toEqual([]);
  expect(hear("cron.failing", "a", 500, 100)).toEqual(["failing: a"]);
});
