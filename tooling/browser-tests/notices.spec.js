import { ChannelServer } from "@jarvis/test-kit";
import { accessibilityFaults, button, call, expect, region, test } from "./fixtures.js";

test("a Telegram bot is added, paired and used to approve, and a dead webhook shows as broken", async ({
  page,
  defer,
  signedIn,
}) => {
  const telegram = await ChannelServer.start(defer, "telegram");
  const discord = await ChannelServer.start(defer, "discord");
  discord.fault = () => ({ status: 404, body: { message: "Unknown Webhook" } });
  const { url } = await signedIn({ DISCORD_WEBHOOK_CEO: discord.target.webhook });
  await page.goto(`${url}/settings`);
  const notices = region(page, "Notices");
  await expect(notices).toContainText("Set by DISCORD_WEBHOOK_CEO");

  await button(notices, "Add a channel").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Service").selectOption("Telegram");
  await dialog.getByLabel("Server").fill(telegram.target.server);
  await dialog.getByLabel("Bot token").fill("not a token");
  await button(dialog, "Save").click();
  await expect(dialog.getByRole("alert")).toContainText("Enter the token alone");
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialog.getByLabel("Bot token").fill(telegram.target.token);
  await dialog.getByLabel("Task approved").uncheck();
  await button(dialog, "Save").click();

  await button(notices, "Pair").click();
  telegram.bot.say(await dialog.locator("pre").innerText());
  await expect(dialog).toContainText("Paired with @ada");
  await button(dialog, "Close").click();

  await call(page, "devTasks.create", { title: "Raise the price" });
  await expect.poll(() => telegram.texts.at(-1)).toContain("Raise the price");
  await expect(notices).toContainText("HTTP 404 Unknown Webhook");
  telegram.bot.press(telegram.messages.at(-1), "Approve");
  await page.goto(`${url}/activity`);
  await expect(page.getByText(/\(Telegram\) approved the task Raise the price/)).toBeVisible();
  await expect(page.getByText(/could not reach Discord/)).toBeVisible();

  await page.goto(url);
  const broken = region(page, "Needs you").getByRole("listitem").filter({ hasText: "Notices: Discord" });
  await broken.getByRole("link", { name: "Settings" }).click();
  discord.fault = () => undefined;
  await button(notices, "Send a test").first().click();
  await expect(page.getByText("The test was sent.")).toBeVisible();
  await expect(notices).not.toContainText("Broken");
  expect(await page.content()).not.toContain(ChannelServer.SECRET);
});
