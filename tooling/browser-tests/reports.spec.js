import { gate, TestHost } from "@jarvis/test-kit";
import {
  accessibilityFaults,
  AGENT_KEY,
  button,
  call,
  expect,
  region,
  test,
  tickAndSave,
} from "./fixtures.js";

const TITLE = "Ship <b>invoices</b> [now](https://tracker.invalid)";

/** Where it is about noon, so that no day ends during the test. */
function zoneAtNoon() {
  const offset = new Date().getUTCHours() - 12;
  return `Etc/GMT${offset < 0 ? "" : "+"}${offset}`;
}

test("the owner makes a report, reads its figures before its narrative, follows a link and sets a schedule", async ({
  page,
  model,
  defer,
  signedIn,
}) => {
  const host = new TestHost(defer);
  const line = (ms) => `${JSON.stringify({ ts: new Date(Date.now() - ms).toISOString(), level: "error" })}\n`;
  host.write("logs/discord-bot.jsonl", [72, 25, 25, 25, 1].map((hours) => line(hours * 3_600_000)).join(""));
  host.write("logs/rag-index.log", "Not a log\n");
  const slow = gate();
  model.reply = () => slow.opened.then(() => ({ fields: { narrative: "One task earned 4321 dollars." } }));
  const { url } = await signedIn({ ...model.env("groq"), BOT_HOME: host.folder });
  await call(page, "settings.update", { timeZone: zoneAtNoon() });
  await call(page, "devTasks.create", { title: TITLE, status: "done" });

  await page.goto(`${url}/reports`);
  await expect(page.getByText("No reports yet")).toBeVisible();
  await button(page, "Make a report").click();
  await page.getByLabel("Today so far").check();
  await button(page, "Make").click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Daily report, .* \(so far\)$/);
  await expect(page.getByText("This counts only until")).toBeVisible();
  const figure = (name) => region(page, "Figures").getByRole("listitem", { name, exact: true });
  await expect(figure("Tasks finished")).toContainText("1+1 from 0");
  await expect(figure("Tasks finished").getByRole("listitem").filter({ hasText: /: 1$/ })).toHaveCount(1);
  await expect(figure("Bot errors")).toContainText("1−2 from 3");
  await expect(figure("Files indexed")).toContainText("Not known");
  await expect(region(page, "Figures")).toContainText("(logs/rag-index.log): A part of it is damaged");
  await expect(region(page, "Narrative")).toContainText("A model is writing it");
  slow.open();
  await expect(region(page, "Narrative")).toContainText("These numbers are not among the figures: 4321");

  await call(page, "devTasks.create", { title: "Another", status: "done" });
  await button(page, "Count again").click();
  await expect(figure("Tasks finished")).toContainText("2+2 from 0");
  await expect(region(page, "Narrative")).toContainText("One task earned");
  await page.getByText("The report as text").click();
  await expect(region(page, "The post").getByRole("link", { name: TITLE })).toBeVisible();
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await region(page, "Finished").getByRole("link", { name: TITLE }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(TITLE);

  await page.goto(`${url}/reports`);
  const reports = page.getByRole("list", { name: "Reports" }).getByRole("link");
  await expect(reports).toHaveText([/Tasks finished 2/]);
  const reply = await fetch(`${url}/api/reports/generate?secret=anything`, {
    method: "POST",
    headers: { "x-agent-key": AGENT_KEY },
    body: '{"type": "monthly", "period_start": "2020-02-01 00:00:00", "period_end": "2020-02-29 23:59:59"}',
  });
  expect(await reply.json()).toMatchObject({ taskCount: 0, aiGenerated: true });
  await expect(reports).toHaveText([/Monthly report, 2020-02/, /Daily report/]);

  await tickAndSave(region(page, "Schedule").getByLabel("Weekly"));
  await expect(region(page, "Schedule")).toContainText(/Next: .*07:00/);
  await expect(page.getByRole("link", { name: "Send reports to a channel" })).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
});
