import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { gate, logLine, tempDir, TestHost } from "@jarvis/test-kit";
import { accessibilityFaults, button, call, choose, expect, region, test } from "./fixtures.js";

const SECRET = "hunter2-hunter2";
const COMMAND = `echo "Signing in with $TOKEN"
until [ -e go ]; do sleep 0.1; done
echo "tar: No space left on device" >&2
exit 2`;

const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const field = (scope, label) => scope.getByLabel(label, { exact: true });

test("a job made in the editor streams to two pages, fails, and is diagnosed into a task that awaits approval", async ({
  page,
  context,
  defer,
  model,
  signedIn,
}) => {
  const { url } = await signedIn(model.env("groq"));
  const folder = tempDir(defer);
  await link(page, "Jobs").click();
  await page.getByRole("link", { name: "Run a job here" }).click();
  await field(page, "Name").fill("Nightly backup");
  await field(page, "Command").fill(COMMAND);
  await field(page, "Schedule").fill("0 3 29 2 *");
  await expect(
    page.getByRole("list", { name: "Next five runs" }).getByText(/Feb 29, \d+, 03:00/),
  ).toHaveCount(5);
  await page.getByText("Folder, variables and secrets").click();
  await field(page, "Working folder").fill("backups");
  await button(page, "Add a secret").click();
  await field(page, "Secret 1: name").fill("TOKEN");
  await field(page, "Secret 1: value").fill(SECRET);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(SECRET);

  await page.reload();
  await expect(field(page, "Command")).toHaveValue(COMMAND);
  await field(page, "Secret 1: value").fill(SECRET);
  await button(page, "Create the job").click();
  await expect(field(page, "Working folder")).toBeFocused();
  await expect(field(page, "Working folder")).toHaveAccessibleDescription(/^Must begin with \/ or ~\//);
  expect(await accessibilityFaults(page)).toEqual([]);
  await field(page, "Working folder").fill(folder);
  await button(page, "Create the job").click();
  await expect(page).toHaveURL(`${url}/crons/nightly-backup`);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByText("It has not run yet.")).toBeVisible();
  await button(page, "Run now").click();
  for (const tab of [page, other]) {
    await expect(tab.locator("[data-stream=stdout]")).toContainText("Signing in with");
    await expect(tab.getByRole("log")).not.toContainText(SECRET);
    await expect(button(tab, "Cancel the run")).toBeVisible();
  }
  await link(page, "Board").click();
  writeFileSync(`${folder}/go`, "");
  await expect(other.locator("[data-stream=stderr]")).toContainText("No space left on device");
  await field(other, "Find in the log").fill("SPACE");
  await expect(other.getByRole("log").locator("mark")).toHaveText("space");
  await other.close();

  const advice = gate();
  model.reply = async () => {
    await advice.opened;
    return {
      fields: { causes: [{ cause: "Old archives fill the disk.", quote: "" }], fix: "Keep seven days." },
    };
  };
  const needs = region(page, "Needs you");
  await expect(needs).toContainText("Nightly backupExit code 2: tar: No space left on device");
  await button(needs, "Diagnose").click();
  const diagnosis = region(page, "Diagnosis");
  await expect(diagnosis).toContainText(/disk is full.*A model is reading the log/);
  advice.open();
  await expect(diagnosis).toContainText(/Old archives fill the disk.*Keep seven days/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(diagnosis, "Make a task").click();
  await link(diagnosis, "See the task").click();
  const task = region(page, "This task awaits your approval");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Fix the failing job: Nightly backup");
  await expect(task).toContainText("No space left on device");
  await expect(button(task, "Approve")).toBeVisible();

  // Its client is loaded on demand, which only the bundle can get wrong.
  await call(page, "crons.create", { name: "Site", spec: { kind: "http", url: `${url}/api/health` } });
  await page.goto(`${url}/crons/site`);
  await button(page, "Run now").click();
  await expect(page.getByRole("log")).toContainText('{"ok":true}');
});

test("on a phone, a host's jobs are followed, and a pasted crontab's line reports when it is run", async ({
  page,
  defer,
  signedIn,
}) => {
  const host = new TestHost(defer);
  host.tasks([
    { id: "digest", name: "Morning digest", schedule: "0 6 * * *" },
    { id: "old", name: "Old export", enabled: false },
  ]);
  host.log(logLine(Date.now() - 60_000, "stray", "SUCCESS"));
  host.write("results/digest/2026-03-02_060001.md", "Three things happened.");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 844 });
  await signedIn({ BOT_HOME: host.folder, TZ: "UTC" });
  const row = (name) => page.getByRole("listitem").filter({ hasText: name });

  await link(page, "Jobs").click();
  await expect(row("Old export")).toContainText(/Disabled.*Unscheduled/);
  await expect(row("stray")).toContainText("Only in the log");
  host.log(logLine(Date.now(), "digest", "START") + logLine(Date.now(), "digest", "FAILED (exit: 1)"));
  await expect(button(region(page, "Failing"), "Diagnose")).toBeVisible();
  host.write("config/tasks.json", "{");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("config/tasks.json cannot be read");
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await link(page, "Morning digest").click();
  await button(page, "Latest result").click();
  await expect(page.getByRole("log", { name: "Latest result" })).toHaveText("Three things happened.");

  await link(page.getByRole("main"), "Jobs").click();
  await button(page, "Paste a crontab").click();
  const dialog = page.getByRole("dialog");
  await field(dialog, "Crontab").fill(
    "# Count\n0 4 * * * echo one two | wc -w\n@hourly /bin/true\n61 * * * * late",
  );
  await button(dialog, "Preview").click();
  await expect(dialog).toContainText("Line 4 is passed over: its schedule cannot be read.");
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialog.getByRole("checkbox", { name: "/bin/true" }).uncheck();
  await button(dialog, "Watch 1 job").click();
  await expect(dialog).toContainText("Replace the old lines with these.");
  const crontab = await dialog.getByRole("group", { name: "The whole crontab" }).locator("pre").textContent();
  expect(crontab).toContain("\n@hourly /bin/true\n");
  await button(dialog, "Done").click();

  await field(page, "Kind").selectOption("Watched");
  await expect(page).toHaveURL(/kind=ping/);
  await expect(row("Morning digest")).toHaveCount(0);
  await link(page, "Count").click();
  await expect(page.getByText("No ping has come yet.")).toBeVisible();
  await promisify(execFile)("/bin/sh", ["-c", /^0 4 \* \* \* (.*)/m.exec(crontab)[1]], {
    env: { PATH: "/usr/bin:/bin" },
  });
  await expect(region(page, "Latest run")).toContainText("Succeeded");
  await expect(page.getByRole("log")).toHaveText("2");
  await expect(button(page, "Run now")).toHaveCount(0);
  await choose(page.getByRole("main"), "More", "Delete the job");
  await button(dialog, "Delete").click();
  await expect(row("Morning digest")).toBeVisible();
  await expect(row("Count")).toHaveCount(0);
});
