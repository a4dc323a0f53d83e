import { gate, ModelServer, signInOverHttp, tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { ACCESS, PASSWORD, spawnServer, trpcClient } from "./testing/index.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 25 });

async function start() {
  const model = await ModelServer.start(onTestFinished);
  const env = { DATA_DIR: tempDir(onTestFinished), ...ACCESS, ...model.env("anthropic") };
  let server = spawnServer(onTestFinished, env);
  const { cookie } = await signInOverHttp(await server.url(), PASSWORD);
  const company = {
    model,
    api: trpcClient(await server.url(), { cookie }),
    async killAndRestart(whileDown = () => undefined) {
      await server.kill("SIGKILL");
      whileDown();
      server = spawnServer(onTestFinished, env);
      company.api = trpcClient(await server.url(), { cookie });
    },
  };
  return company;
}

async function expectOneOfEverything({ api }, id) {
  await eventually(async () => expect((await api.board.get.query({ id })).status).toBe("resolved"));
  const { comments, debates } = await api.board.get.query({ id });
  const turns = debates[0].seats.flatMap(({ agentId }) => [`opening ${agentId}`, `rebuttal ${agentId}`]);
  const stored = comments
    .filter(({ kind }) => kind !== "comment")
    .map(({ kind, author }) => `${kind} ${author}`);
  expect(stored.toSorted()).toEqual([...turns, "resolution board-synthesizer"].toSorted());
  expect((await api.devTasks.list.query()).items).toHaveLength(1);
  expect(await api.inbox.needsYou.query()).toMatchObject({ troubles: [] });
}

it.each([
  ["opening", 2, 3],
  ["rebuttal", 7, 3],
  ["resolution", 10, 1],
])(
  "survives kill -9 during the %s stage, repeating only the calls in flight",
  async (_, answered, inFlight) => {
    const company = await start();
    const { model } = company;
    model.reply = (call) => (model.calls.indexOf(call) < answered ? {} : gate().opened);
    const { id } = await company.api.board.create.mutate({ title: "Raise the price", content: "To $16." });
    await company.api.board.conclude.mutate({ postId: id });
    await eventually(async () => {
      expect(model.calls).toHaveLength(answered + inFlight);
      expect((await company.api.board.get.query({ id })).comments).toHaveLength(answered);
    });

    await company.killAndRestart(() => (model.reply = () => ({})));

    await expectOneOfEverything(company, id);
    expect(model.calls).toHaveLength(11 + inFlight);
    const { purposes } = await company.api.models.spend.query();
    expect(purposes.reduce((sum, { calls }) => sum + calls, 0)).toBe(11 + inFlight);
  },
);

it("survives kill -9 straight after posting, with a draft waiting, during its rewrite and once it is final", async () => {
  const company = await start();
  const { model } = company;
  const { id } = await company.api.board.create.mutate({ title: "Raise the price", content: "To $16." });
  await company.killAndRestart();
  await eventually(async () =>
    expect((await company.api.board.get.query({ id })).debates[0].stage).toBe("drafted"),
  );

  const calls = model.calls.length;
  await company.api.board.comment.mutate({ postId: id, content: "One more thing." });
  await company.killAndRestart(() => (model.reply = () => gate().opened));
  await company.api.board.conclude.mutate({ postId: id });
  await eventually(() => expect(model.calls).toHaveLength(calls + 1));
  await company.killAndRestart(() => (model.reply = () => ({})));
  await expectOneOfEverything(company, id);

  await company.killAndRestart();
  await company.api.board.conclude.mutate({ postId: id });
  await expectOneOfEverything(company, id);
  expect(model.calls).toHaveLength(calls + 2);
});
