// Each service, against a loopback server that holds it to its documented limits.
import { ChannelServer, FakeClock } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { DAY, HOUR, MINUTE } from "../clock.ts";
import { exportData } from "../data/export.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { write } from "../write.ts";
import { listChannels } from "./channels.ts";
import { testChannel } from "./deliver.ts";
import { SITE, TestChannel } from "./testing/index.ts";

const HOSTILE = [
  "@everyone @here <!channel> <@123> <#1> @ada /start",
  "[click](http://127.0.0.1/x) <http://127.0.0.1/x|click> <a href='x'>y</a>",
  "*b* _i_ ~~s~~ ||p|| `c` ```d &amp; & \\* \\",
];

const report = (company, title, summary = "") =>
  write(company.system, async (w) =>
    w.emit("report.made", `post:${company.clock.now()}${title.length}`, { title, summary }),
  );

describe.each(["discord", "slack", "telegram", "ntfy"])("%s", (kind) => {
  const start = () => TestChannel.start(onTestFinished, kind);

  it("shows users' text as it was written, without secrets, and links back", async () => {
    const channel = await start();
    const { company, service } = channel;
    for (const title of HOSTILE) {
      await report(
        company,
        title,
        `one\r\n# two\n> sk-${"a".repeat(30)} ${service.target.token ?? ChannelServer.SECRET}`,
      );
      await channel.propose(title, { id: `${title.length}_(*a*) <!here>` });
      await company.pass(MINUTE);
    }
    const all = service.texts.join("\n");
    for (const title of HOSTILE) expect(all).toContain(`Report: ${title}\n↳ one # two > [secret] [secret]\n`);
    expect(all).toContain(`${SITE}/dev-tasks/${HOSTILE[0].length}_%28%2aa%2a%29%20%3C%21here%3E`);
    expect(service.messages.flatMap(({ effects }) => effects)).toEqual([]);
    expect(service.refusals).toEqual([]);
  });

  it("fits any amount of text in one message, and counts what it leaves out", async () => {
    const channel = await start();
    const { company, service } = channel;
    for (const sign of ['*&"', "🚀"]) {
      await write(company.system, async (w) => {
        for (let n = 0; n < 12; n++)
          w.emit("report.made", `post:${sign}${n}`, {
            title: sign.repeat(200),
            summary: `${"x".repeat(n % 2)}${sign.repeat(400)}`,
          });
      });
      await company.pass(MINUTE);
      const text = service.texts.at(-1);
      expect(text.split("Report: ").length - 1 + Number(/Report × (\d+)/.exec(text)[1])).toBe(12);
    }
    await channel.propose("A long name", { id: "한".repeat(200), detail: "x".repeat(3000) });
    await company.pass(MINUTE);
    expect(service.messages.map(({ effects }) => effects)).toEqual(Array(3).fill([]));
    expect(service.refusals).toEqual([]);
  });

  it("waits as long as a 429 says, also over a restart, and then sends once", async () => {
    const channel = await start();
    const { company, service } = channel;
    // ntfy names no time, and is given 20 seconds.
    service.limitFor(kind === "ntfy" ? 20_000 : 10 * MINUTE);
    await channel.propose("Raise the price");
    await company.pass(5000);
    await company.restart();
    await expect(testChannel(company.owner, channel)).rejects.toMatchObject({ code: "channel_must_wait" });
    expect((await channel.view()).problem).toBeNull();
    await company.pass(11 * MINUTE);
    expect(service.refusals).toEqual([429]);
    expect(service.texts).toEqual([expect.stringContaining("Raise the price")]);
  });

  it("shows as broken with the cause but no secret, and recovers with what it missed", async () => {
    const channel = await start();
    const { company, service } = channel;
    service.fault = ({ url }) => ({
      status: 503,
      body: `Down: ${url.pathname} ${service.target.topic ?? ""}`,
    });
    await channel.propose("Raise the price");
    await company.pass(3 * HOUR);
    const problem = { reason: "unreachable", detail: expect.stringMatching(/^HTTP 503 Down: .*\[secret\]/) };
    expect(await readNeedsYou(company.owner)).toMatchObject({
      channels: [{ name: kind, problem }],
      troubles: [],
    });
    expect(service.refusals.length).toBe(8);
    const { db, env } = company.system;
    const kept = [
      company.logs,
      await listChannels(company.owner),
      await db.channel.findMany(),
      [...exportData(env.DATA_DIR, 0).text],
    ];
    expect(JSON.stringify(kept)).not.toContain(ChannelServer.SECRET);

    service.fault = () => undefined;
    await company.pass(HOUR);
    expect(service.texts).toEqual([expect.stringContaining("Raise the price")]);
    expect((await readNeedsYou(company.owner)).channels).toEqual([]);
    const events = await db.event.findMany({ where: { area: "notice" } });
    expect(events.slice(-2)).toMatchObject([
      { type: "notice.failed", payload: { fault: "unreachable" } },
      { type: "notice.sent", payload: { message: "Task to approve: Raise the price" } },
    ]);
    expect(await db.event.count({ where: { type: "notice.failed" } })).toBe(1);
  });
});

it("keeps to ntfy's 250 messages a day", async () => {
  const channel = await TestChannel.start(onTestFinished, "ntfy");
  const { company, service } = channel;
  await write(company.system, async (w) => {
    for (let n = 0; n < 250; n++) w.emit("notice.sent", `channel:${channel.id}`, { title: "", message: "" });
  });
  await channel.propose("One too many");
  await company.pass(DAY - 1);
  expect(service.messages).toEqual([]);
  await company.pass(1);
  expect(service.messages).toMatchObject([
    { body: { click: expect.stringContaining(`${SITE}/dev-tasks/`) } },
  ]);
});

it("never calls a deleted Discord webhook again, until a test finds it mended", async () => {
  const channel = await TestChannel.start(onTestFinished, "discord");
  const { company, service } = channel;
  service.fault = () => ({ status: 404, body: { message: "Unknown Webhook", code: 10_015 } });
  for (const title of ["First", "Second"]) {
    await channel.propose(title);
    await company.pass(DAY);
  }
  expect(service.refusals).toEqual([404]);
  expect((await channel.view()).problem).toEqual({ reason: "denied", detail: "HTTP 404 Unknown Webhook" });

  service.fault = () => undefined;
  expect(await testChannel(company.owner, channel)).toEqual({ problem: null });
  await company.pass(MINUTE);
  expect(service.texts).toEqual([
    expect.stringContaining("This is a test"),
    expect.stringMatching(/First[^]*Second/),
  ]);
  expect(service.messages[1].url.search).toBe("?wait=true");
});

it.each([
  ["a dropped connection", { status: 0 }, "unreachable"],
  ["a web page", { status: 200, body: "<!doctype html>" }, "denied"],
  ["a redirect", { status: 302, headers: { location: "/elsewhere" } }, "denied"],
])("does not take %s for a delivery", async (_, reply, reason) => {
  const channel = await TestChannel.start(onTestFinished, "slack");
  channel.service.fault = () => reply;
  expect(await testChannel(channel.company.owner, channel)).toMatchObject({ problem: { reason } });
  expect(channel.service.refusals).toHaveLength(1);
});

it("gives up a message that is refused, so that it holds up no other", async () => {
  const channel = await TestChannel.start(onTestFinished, "slack");
  const { company, service } = channel;
  service.fault = () => ({ status: 400, body: "invalid_payload" });
  await channel.propose("First");
  await company.pass(HOUR);
  expect((await channel.view()).problem).toEqual({ reason: "refused", detail: "HTTP 400 invalid_payload" });
  service.fault = () => undefined;
  await channel.propose("Second");
  await company.pass(MINUTE);
  expect(service.refusals).toEqual([400]);
  expect(service.texts).toEqual([expect.stringMatching(/^Task to approve: Second\n\S+$/)]);
});

it("goes on sending once a clock that was ahead has been put right", async () => {
  const channel = await TestChannel.start(onTestFinished, "slack");
  const { company, service } = channel;
  const clock = new FakeClock();
  for (let n = 0; n < 10; n++) {
    clock.moveTo(clock.now() + DAY);
    await testChannel({ ...company.owner, clock }, channel);
    await company.pass(1000);
  }
  await channel.propose("Raise the price");
  await company.pass(5000);
  expect(service.texts.slice(10)).toEqual([expect.stringContaining("Raise the price")]);
});
