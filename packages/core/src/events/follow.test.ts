import { expect, it, onTestFinished } from "vitest";
import { HOUR } from "../clock.ts";
import { updateSettings } from "../settings/settings.ts";
import { TestCompany } from "../testing/index.ts";
import { write } from "../write.ts";
import { followEvents } from "./follow.ts";
import { listEvents } from "./list.ts";
import { MAX_LISTENERS } from "./live-hub.ts";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

async function start() {
  const company = await TestCompany.start(onTestFinished);
  const abort = new AbortController();
  onTestFinished(() => abort.abort());
  const emit = (count) =>
    write(company.owner, async (w) => {
      for (let i = 0; i < count; i++) w.emit("sample.loaded", "sample", {});
    });
  const follow = async (after) => {
    const stream = followEvents(company.owner, after, abort.signal);
    return { stream, ready: (await stream.next()).value };
  };
  return { company, emit, follow, abort };
}

async function take(stream, count) {
  const ids = [];
  while (ids.length < count) ids.push((await stream.next()).value.event.id);
  return ids;
}

it("delivers a long backlog and then live events, in order and once each, while writes go on", async () => {
  const { emit, follow } = await start();
  await emit(450);
  const { stream, ready } = await follow(10);
  const [ids] = await Promise.all([take(stream, 470), ...range(1, 30).map(() => emit(1))]);
  expect(ready).toEqual({ kind: "ready", cursor: 10, resumed: true });
  expect(ids).toEqual(range(11, 480));
});

it("loses nothing for a client that stopped reading", async () => {
  const { emit, follow } = await start();
  const { stream } = await follow(null);
  await emit(1);
  await take(stream, 1);
  for (let i = 0; i < 5; i++) await emit(100);
  expect(await take(stream, 500)).toEqual(range(2, 501));
});

it.each([null, 999])("starts from now, and says so, when asked to follow from %s", async (after) => {
  const { emit, follow } = await start();
  await emit(3);
  expect((await follow(after)).ready).toEqual({ kind: "ready", cursor: 3, resumed: false });
});

it("shows a late client who is typing, and stores none of it", async () => {
  const { company, follow } = await start();
  const typing = {
    key: "k",
    subject: "post:1",
    agentId: "infra-lead",
    parentId: null,
    text: "Hel",
    done: false,
  };
  company.system.live.type(typing);
  const { stream } = await follow(null);
  expect((await stream.next()).value).toMatchObject({ kind: "typing", typing });
  expect(await company.system.db.event.count()).toBe(0);
});

it("ends the oldest stream when one too many opens, and any stream that is aborted", async () => {
  const { company, follow, abort } = await start();
  const [oldest, second] = [(await follow(null)).stream.next(), (await follow(null)).stream.next()];
  for (let i = 1; i < MAX_LISTENERS; i++) company.system.live.join();
  expect((await oldest).done).toBe(true);
  abort.abort();
  expect((await second).done).toBe(true);
});

it("lists the audit trail by area, actor, subject and time, a page at a time", async () => {
  const { company, emit } = await start();
  await emit(3);
  await company.pass(7 * HOUR);
  const postId = await company.post({ type: "artifact" }, company.key);
  const ids = async (filter) =>
    (await listEvents(company.owner, { limit: 2, ...filter })).items.map(({ id }) => id);

  expect(await listEvents(company.owner, { area: "sample", limit: 2 })).toMatchObject({ nextCursor: 2 });
  expect(await ids({ area: "sample", cursor: 2 })).toEqual([1]);
  expect(await ids({ actor: "key:test" })).toEqual([4]);
  expect(await ids({ subject: `post:${postId}` })).toEqual([4]);
  await updateSettings(company.owner, { timeZone: "Asia/Seoul" });
  expect(await ids({ since: "2027-03-03", limit: 50 })).toEqual([5, 4]);
});
