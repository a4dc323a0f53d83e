import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { APPROVE, TestRepository } from "@jarvis/core/testing/builds";
import { gate, ModelServer, processesWith, signInOverHttp, SmallDisk } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { JARVIS } from "./testing/bundle.ts";
import { ACCESS, PASSWORD, trpcClient } from "./testing/index.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 });
const FULL = "The server's disk is full, so this was not saved. Make room, then try again.";

async function onSmallDisk({ script, env } = {}) {
  const disk = await SmallDisk.start(onTestFinished, [JARVIS], { ...ACCESS, ...env }, script);
  const { cookie } = await signInOverHttp(disk.url, PASSWORD);
  return { ...disk, disk, api: trpcClient(disk.url, { cookie }) };
}

/** In hundredths of a second. */
function processorTime(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
  return Number(user) + Number(system);
}

describe.runIf(process.platform === "linux")("on a full disk", () => {
  it("a write is refused with the cause, reads go on, and nothing that was acknowledged is lost", async () => {
    const { api, url, disk, server } = await onSmallDisk();
    const { secret } = await api.keys.create.mutate({ name: "Script", scope: "agent" });
    const readers = [];
    while (readers.length < 40)
      readers.push(await api.keys.create.mutate({ name: `Reader ${readers.length}`, scope: "read" }));
    const leaver = await signInOverHttp(url, PASSWORD);
    const watched = await api.crons.create.mutate({ name: "Watched", spec: { kind: "ping" } });
    const { url: address } = await api.crons.pingSetup.query(watched);
    const post = (title) =>
      fetch(`${url}/api/posts`, {
        method: "POST",
        headers: { "x-agent-key": secret, "idempotency-key": title },
        body: JSON.stringify({ title, content: "Words.", type: "note", author: "jarvis" }),
      });
    const titles = async (key = secret) => {
      const response = await fetch(`${url}/api/posts`, { headers: { "x-agent-key": key } });
      return (await response.json()).map(({ title }) => title).reverse();
    };

    disk.fill(500_000);
    const acknowledged = [];
    let response;
    while ((response = await post(`Note ${acknowledged.length}`)).ok)
      acknowledged.push(`Note ${acknowledged.length}`);
    disk.fill();

    expect(acknowledged).not.toEqual([]);
    expect([response.status, await response.json()]).toEqual([507, { error: FULL }]);
    // A key's first use is noted. That is the smallest of writes, and takes what room the refused one has left.
    for (const reader of readers) expect(await titles(reader.secret)).toEqual(acknowledged);
    expect((await api.keys.list.query()).keys[0].lastUsedAt).toBeNull();
    const refusal = { message: FULL, data: { refusal: "disk_full", httpStatus: 507 } };
    await expect(api.board.create.mutate({ title: "More", content: "" })).rejects.toMatchObject(refusal);
    await expect(api.memory.saveRules.mutate({ text: "Be brief.", version: null })).rejects.toMatchObject(
      refusal,
    );
    expect((await fetch(address)).status).toBe(507);
    expect((await (await signInOverHttp(url, PASSWORD)).response.json()).url).toContain("error=DiskFull");
    expect((await api.board.search.query({ query: "words" })).items).toHaveLength(acknowledged.length);
    expect((await api.inbox.needsYou.query()).diskFull).toBe(true);
    const headers = { cookie: leaver.cookie };
    const body = new URLSearchParams({ csrfToken: leaver.csrfToken, json: "true" });
    await fetch(`${url}/api/auth/signout`, { method: "POST", headers, body });
    expect((await fetch(`${url}/api/posts`, { headers })).status).toBe(401);
    const signOuts = async () =>
      (await api.activity.list.query({})).items.filter(({ type }) => type === "access.signed_out");
    expect(await signOuts()).toEqual([]);

    disk.makeRoom();
    await eventually(async () => expect(await signOuts()).toHaveLength(1));
    const refused = `Note ${acknowledged.length}`;
    expect((await post(refused)).status).toBe(201);
    expect(await titles()).toEqual([...acknowledged, refused]);
    await api.memory.saveRules.mutate({ text: "Be brief.", version: null });
    expect((await api.inbox.needsYou.query()).diskFull).toBe(false);
    expect(server.output).not.toContain("A request failed");
  });

  it("a debate, a job and a build wait, and then end as they would have, with no call made twice", async () => {
    const model = await ModelServer.start(onTestFinished);
    const repository = new TestRepository(onTestFinished);
    const [answer, door] = [gate(), repository.door()];
    model.reply = () => answer.opened;
    const { api, pid, disk, server } = await onSmallDisk({ env: model.env("anthropic") });
    const { id: postId } = await api.board.create.mutate({ title: "Raise the price", content: "To $16." });
    await api.board.conclude.mutate({ postId });
    const command = `${door.waits}; echo job done`;
    const job = await api.crons.create.mutate({ name: "Long", spec: { kind: "shell", command } });
    const { runId } = await api.crons.runNow.mutate(job);
    const { id: projectId } = await api.projects.add.mutate({
      ...{ name: "Shop", path: repository.path, mergeWithoutAsking: true },
      agent: {
        kind: "command",
        implement: ["sh", "-c", `${door.waits}; echo 16 > price`],
        review: ["sh", "-c", APPROVE],
      },
    });
    const task = await api.devTasks.create.mutate({ title: "Charge $16", projectId, status: "approved" });
    await eventually(() => {
      expect(model.calls).toHaveLength(5);
      expect(processesWith(door.waits).join()).toMatch(/job done.*price|price.*job done/);
    });

    disk.fill();
    answer.open();
    door.open();
    await eventually(() => expect(processesWith(door.waits)).toEqual([]));
    await setTimeout(500);
    const before = processorTime(pid);
    await setTimeout(2500);
    expect(processorTime(pid) - before).toBeLessThan(50);
    expect((await api.board.get.query({ id: postId })).comments).toEqual([]);

    disk.makeRoom();
    await eventually(async () => {
      expect((await api.board.get.query({ id: postId })).status).toBe("resolved");
      expect((await api.devTasks.get.query({ id: task.id })).status).toBe("done");
    });
    expect(model.calls).toHaveLength(11);
    expect(await api.crons.run.query({ runId })).toMatchObject({
      status: "success",
      output: [{ text: "job done\n" }],
    });
    expect([repository.subjects(), repository.read("price")]).toEqual([["Charge $16", "Begin"], "16\n"]);
    expect(await api.inbox.needsYou.query()).toMatchObject({ troubles: [], builds: [], failingCrons: [] });
    expect(server.output).not.toMatch(/threw|not saved/);
  });

  it("no run is begun, and a log that cannot be written ends nothing", async () => {
    const { api, disk } = await onSmallDisk({ script: 'exec "$@" 2>/dev/full' });
    const job = await api.crons.create.mutate({ name: "Short", spec: { kind: "shell", command: "true" } });
    disk.fill(900_000);
    await api.crons.runNow.mutate(job);
    await setTimeout(300);
    expect((await api.crons.runs.query(job)).items).toMatchObject([{ status: "waiting" }]);
    disk.makeRoom();
    await eventually(async () =>
      expect((await api.crons.runs.query(job)).items).toMatchObject([{ status: "success", attempts: 1 }]),
    );
  });

  it("a start and a backup say so in one line, and the data is whole afterwards", async () => {
    const { server, api, dataDir } = await onSmallDisk({
      script: `
      "$@" post Kept --type note </dev/null >/dev/null
      cat /dev/zero >all 2>/dev/null
      "$@" start 2>&1; echo "ended $?"; "$@" backup 2>&1; echo "ended $?"
      rm all; exec "$@"`,
    });
    const said = `The disk that holds ${dataDir} is full. Make room, then try again. Nothing is lost.\nended 1\n`;
    expect(server.output).toContain(said + said);
    expect((await api.board.list.query({})).items).toMatchObject([{ title: "Kept" }]);
  });
});
