import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { tempDir } from "@jarvis/test-kit";
import { accessibilityFaults, button, call, expect, region, test } from "./fixtures.js";

// Its first turn goes on until it is paused, so the transcript is seen while it grows.
const AGENT = `prompt=$(cat)
case "$prompt" in
  *JARVIS_TEST*) echo 'It works.' > JARVIS_TEST.md ;;
  *'On greeting.txt:2'*'Say it with a smile'*) printf 'Hello\\nGoodbye :)\\n' > greeting.txt ;;
  *'Keep the hello'*) printf 'Hello\\nGoodbye\\n' > greeting.txt ;;
  *) echo 'Reading greeting.txt'; sleep 1; echo 'Still thinking'; sleep 60 ;;
esac
echo 'Adds a farewell.'
echo 'RELEASE NOTE: The shop now says goodbye.'`;

test("a task is approved by keyboard, watched, sent back with a comment on a line, and merged", async ({
  page,
  defer,
  signedIn,
}) => {
  const folder = tempDir(defer);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Ada", "-c", "user.email=ada@example.com", ...args], {
      cwd: folder,
      encoding: "utf8",
    });
  const files = { "greeting.txt": "Hello\n", "agent.sh": AGENT, Makefile: "test:\n\ttrue\n" };
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  git("init", "--quiet", "--initial-branch=main");
  git("add", ".");
  git("commit", "--quiet", "--message=Open the shop");

  const { url } = await signedIn();
  await page.goto(`${url}/projects/new`);
  await page.getByLabel("Folder").fill(path.join(folder, "missing"));
  await button(page, "Continue").click();
  await expect(page.getByText("Must be the top folder of a git repository")).toBeVisible();
  await page.getByLabel("Folder").fill(folder);
  await button(page, "Continue").click();
  await expect(page.getByLabel("Checks", { exact: true })).toHaveValue("make test");
  await expect(page.getByLabel("Default project")).toBeChecked();
  await page.getByLabel("Name", { exact: true }).fill("Shop");
  await page.getByLabel("Checks", { exact: true }).fill("grep -q Hello greeting.txt");
  await button(page, "Any command").click();
  await page.getByLabel("Command that implements").fill("sh agent.sh");
  await page.getByLabel("Command that reviews").fill(`echo '{"verdict": "approved", "feedback": "Polite."}'`);
  // Not every machine that runs this test has a sandbox, and the sandbox has its own tests.
  await page.getByLabel("Run in a sandbox").uncheck();
  await expect(page.getByText("Without the sandbox")).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Add project").click();
  await button(page, "Test agent").click();
  await expect(region(page, "Test agent")).toContainText("Test passed");

  await page.getByRole("link", { name: "Tasks" }).click();
  await page.getByLabel("Describe a task").fill("Say goodbye. Add it to the greeting.");
  await button(page, "Add task").click();
  await expect(page.getByLabel("Project that builds it").locator(":checked")).toHaveText("Shop");
  expect(await accessibilityFaults(page)).toEqual([]);
  await call(page, "devTasks.create", { title: "Print flyers" });
  await expect(button(page, "Approve all 2")).toBeVisible();
  await page.keyboard.press("j");
  await page.keyboard.press("r");
  await button(page.getByRole("dialog"), "Reject").click();
  await expect(page.getByText("Print flyers")).toBeHidden();
  await expect(page.getByRole("listitem").filter({ hasText: "Say goodbye" })).toBeFocused();
  await page.keyboard.press("a");
  await expect(page.getByText("Nothing to approve")).toBeVisible();
  await button(page, "Kanban").click();
  await expect(region(page, "In progress")).toContainText("Say goodbye");
  await page.keyboard.press("j");
  await page.keyboard.press("Enter");

  await expect(page.getByRole("log", { name: "Transcript: Implement" })).toContainText("Still thinking");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel("Note for the next turn").fill("Keep the hello");
  await button(page, "Add note").click();
  await expect(page.getByText("Not yet read")).toBeVisible();
  await button(page, "Pause").click();
  await button(page, "Resume").click();

  const review = region(page, "Review");
  await expect(review).toContainText("The shop now says goodbye.");
  await expect(review).toContainText("grep -q Hello greeting.txtPassed");
  await expect(review).toContainText("Polite.");
  await button(review, "Comment on line 2").click();
  await page.getByLabel("Comment", { exact: true }).fill("Say it with a smile");
  await button(page, "Add comment").click();
  await expect(review).toContainText("1 comment to send");
  expect(await accessibilityFaults(page)).toEqual([]);

  // On a phone, the decision stays in reach at either end of the diff.
  await page.setViewportSize({ width: 390, height: 700 });
  for (const place of [page.getByRole("heading", { level: 1 }), button(review, "Comment on line 2")]) {
    await place.scrollIntoViewIfNeeded();
    await expect(button(review, "Send back")).toBeInViewport({ ratio: 1 });
  }
  await button(review, "Send back").click();
  await expect(page.getByRole("dialog")).toContainText("greeting.txt:2");
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page.getByRole("dialog"), "Send back").click();

  await expect(review.getByRole("group", { name: "greeting.txt" })).toContainText("Goodbye :)");
  await review.getByRole("button", { name: /^Merge [0-9a-f]{7}$/ }).click();
  await expect(region(page, "Merged into main")).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(readFileSync(path.join(folder, "greeting.txt"), "utf8")).toBe("Hello\nGoodbye :)\n");
  expect(git("log", "--format=%s")).toBe("Say goodbye\nOpen the shop\n");
});

test("a change made elsewhere takes a task's tick away, and leaves a project's form as it was typed", async ({
  page,
  defer,
  signedIn,
}) => {
  const folder = tempDir(defer);
  const begin =
    "git init -qb main && git -c user.name=Ada -c user.email=ada@example.com commit -q --allow-empty -m Begin";
  execFileSync("sh", ["-c", begin], { cwd: folder });
  const { url } = await signedIn();
  await call(page, "devTasks.create", { id: "t", title: "Print flyers" });
  await page.goto(`${url}/dev-tasks`);
  const tick = page.getByRole("checkbox", { name: /Print flyers/ });
  await tick.check();
  await call(page, "devTasks.edit", { id: "t", detail: "A million of them." });
  await expect(tick).not.toBeChecked();
  await page.keyboard.press("a");

  const agent = { kind: "claude", program: "/opt/claude", login: true };
  await call(page, "projects.add", { name: "Shop", path: folder, agent, allowHosted: true });
  const read = async (query) =>
    (await (await page.request.get(`${url}/api/trpc/${query}`)).json()).result.data;
  const [{ id }] = await read("projects.list");
  await page.goto(`${url}/projects/${id}`);
  await button(page, "Codex").click();
  await button(page, "Claude Code").click();
  await expect(page.getByLabel("Program")).toHaveValue("/opt/claude");
  const name = page.getByLabel("Name", { exact: true });
  for (const typed of ["Store", "Kiosk"]) {
    await name.fill(typed);
    await button(page, "Save").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(typed);
  }
  await name.fill("Half typed");
  await call(page, "projects.edit", { id, name: "Market" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Market");
  await expect(name).toHaveValue("Half typed");
  expect((await read("devTasks.list")).items).toMatchObject([{ status: "awaiting_approval" }]);
});
