import { ChannelServer, signInOverHttp, tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { ACCESS, PASSWORD, spawnServer, trpcClient } from "./testing/index.ts";

it("loses no notice to kill -9, and stops at once with a poll of Telegram open", async () => {
  const discord = await ChannelServer.start(onTestFinished, "discord");
  const telegram = await ChannelServer.start(onTestFinished, "telegram");
  const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 25 });
  const env = { DATA_DIR: tempDir(onTestFinished), ...ACCESS, DISCORD_WEBHOOK_CEO: discord.target.webhook };
  const first = spawnServer(onTestFinished, env);
  const { cookie } = await signInOverHttp(await first.url(), PASSWORD);
  const api = trpcClient(await first.url(), { cookie });
  const { code } = await api.notices.pair.mutate(
    await api.notices.add.mutate({ name: "Phone", target: telegram.target }),
  );
  const { id } = await api.devTasks.create.mutate({ title: "Raise the price" });
  await first.kill("SIGKILL");

  const second = spawnServer(onTestFinished, env);
  const url = await second.url();
  telegram.bot.say(`/start ${code}`);
  await eventually(() =>
    expect(discord.texts).toEqual([`Task to approve: Raise the price\n<${url}/dev-tasks/${id}>`]),
  );
  await eventually(() => expect([telegram.messages.length, telegram.bot.held]).toEqual([1, 1]));
  // This server never lets go of a poll, so an exit shows that it was cut.
  expect(await second.kill("SIGTERM")).toBe(0);
  expect(first.output + second.output).not.toContain(ChannelServer.SECRET);
});
