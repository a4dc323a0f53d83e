import { gate } from "@jarvis/test-kit";
import { accessibilityFaults, button, call, expect, region, test } from "./fixtures.js";

const calling = (name, input) => ({ text: "", tool: { name, input } });

test("the concierge looks things up, links to them, and acts only as the owner allows", async ({
  page,
  signedIn,
  model,
}) => {
  const replies = [];
  model.reply = () => replies.shift();
  const { url } = await signedIn(model.env("groq"));
  const { id } = await call(page, "board.create", {
    title: "Backups go to the NAS",
    content: "Nightly.",
    type: "note",
  });
  const panel = page.getByRole("complementary", { name: "Concierge" });
  const box = panel.getByLabel("Ask the concierge");

  await test.step("a question, its look-up and its link", async () => {
    const rest = gate();
    const text = `They go to [the NAS](/posts/${id}), and have done since that note was written in the spring.`;
    replies.push(calling("search_board", { query: "backups" }), { text, midway: rest.opened });
    await page.getByRole("link", { name: "Decisions" }).click();
    await page.keyboard.press("Control+j");
    await button(panel, "What did we decide about…").click();
    await page.keyboard.type("backups?");
    await page.keyboard.press("Enter");
    await expect(panel).toContainText("They go to the NAS");
    await expect(panel.getByRole("link")).toHaveCount(0);
    rest.open();
    expect(model.calls[0].user).toContain("What did we decide about backups?");
    expect(model.calls[0].user).toContain("/decisions");

    await panel.getByText("Search the board: backups").click();
    await expect(panel.getByRole("link", { name: "Backups go to the NAS" })).toBeVisible();
    await panel.getByRole("link", { name: "the NAS", exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Backups go to the NAS");
    await expect(box).toBeVisible();
  });

  await test.step("an action waits with its exact arguments, and is made once confirmed", async () => {
    replies.push(calling("propose_task", { title: "Test a restore", detail: "**From** the\u202E NAS" }));
    await page.keyboard.press("Control+k");
    await page.keyboard.type("Add a task to try one");
    await page.getByRole("option", { name: "Ask the concierge: Add a task to try one" }).click();
    const card = panel.getByRole("group", { name: "Propose a task" });
    await expect(card).toContainText("**From** theU+202E NAS");
    await page.getByRole("link", { name: "Board 1" }).click();
    await expect(region(page, "Needs you")).toContainText("Add a task to try one");
    await expect(page.getByRole("link", { name: "Tasks", exact: true })).toBeVisible();
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(region(page, "Needs you"), "Confirm").click();
    await expect(region(page, "Needs you").getByRole("link", { name: "Test a restore" })).toBeVisible();
    await card.getByRole("link", { name: "Test a restore" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Test a restore");
  });

  await test.step("on a phone a colleague is consulted, a call is denied, and a link closes the sheet", async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    replies.push(
      calling("consult_colleague", { who: "finance", question: "Can we afford a second disk?" }),
      calling("read_spend", {}),
      { text: "Yes, easily." },
      calling("draft_post", { title: "Buy a disk", content: "Finance agrees." }),
    );
    await box.fill("Should we buy a disk?");
    await box.press("Enter");
    await expect(panel.getByRole("group", { name: "Consulted Gideon Marsh" })).toContainText(
      /second disk\?.*Read the spend.*Yes, easily\./,
    );
    await button(panel, "Deny").click();
    await expect(panel.getByRole("group", { name: "Post to the board" })).toContainText("Denied by");
    await box.fill("Half a thought");
    await panel.getByRole("link", { name: "the NAS", exact: true }).click();
    await expect(panel).toBeHidden();
    await button(page, "Concierge").click();
    await expect(box).toHaveValue("Half a thought");
  });

  await test.step("a delegation is spelled out, the ceiling wins, and the activity has the call", async () => {
    await call(page, "tools.setPermission", { tool: "rerun_job", level: "confirm" });
    await page.goto(`${url}/agents/board-synthesizer`);
    await region(page, "Tools").getByLabel("Run a job").selectOption("auto");
    await expect(page.getByRole("dialog")).toContainText("nobody will check the arguments first");
    await button(page, "Allow without asking").click();
    await expect(region(page, "Tools")).toContainText("The company's limit wins: each call waits for you.");

    await page.goto(`${url}/activity?kind=tool`);
    await button(
      page.getByRole("listitem").filter({ hasText: "denied a call Post to the board" }),
      "Open",
    ).click();
    await expect(page.getByRole("dialog")).toContainText("Finance agrees.");
  });
});
