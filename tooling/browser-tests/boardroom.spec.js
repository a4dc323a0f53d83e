import { gate, ModelServer } from "@jarvis/test-kit";
import { button, choose, expect, PASSWORD, region, test, writePost } from "./fixtures.js";

const TASKS = [
  {
    title: "Add the new price",
    detail: "For new customers only.",
    doneWhen: "Checkout charges $16.",
    priority: "high",
  },
  { title: "Print flyers", detail: "", doneWhen: "They are printed.", priority: "low" },
];

const PROVIDERS = [
  ["Groq", "groq", (page) => page.getByLabel("API key").fill(ModelServer.KEY)],
  ["Anthropic", "anthropic", (page) => page.getByLabel("API key").fill(ModelServer.KEY)],
  ["Ollama", "openai", (page, model) => page.getByLabel("Address").fill(model.baseUrl("openai"))],
];

for (const [label, protocol, fillIn] of PROVIDERS) {
  test(`from set-up to an approved task on ${label}, with a second tab following live`, async ({
    page,
    context,
    model,
    launch,
  }) => {
    await page.goto(await launch().printed(/(\S+\/setup\S+)\n/));
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByLabel("Your name").fill("Ada");
    await page.getByLabel("What your company does").fill("Booking software for music teachers.");
    await button(page, "Continue").click();

    await page.getByLabel("Provider").selectOption({ label });
    await fillIn(page, model);
    await button(page, "Test").click();
    await expect(page.getByText(/^It works/)).toBeVisible();
    await expect(page.getByLabel("Panel model").getByRole("option")).toHaveCount(model.models.length + 1);
    await button(page, "Save and finish").click();
    await expect(page.getByText("Put a question to your board")).toBeVisible();

    const second = await context.newPage();
    await second.goto(page.url());
    await expect(second.getByText("Live", { exact: true })).toBeVisible();

    await page.bringToFront();

    const openings = gate();
    model.calls.length = 0;
    model.reply = async (call) => {
      await openings.opened;
      const sceptic = model.callsFor("opening").find(({ system }) => system.includes("sceptic's seat"));
      const dissents = call.system.slice(0, 40) === sceptic?.system.slice(0, 40);
      return {
        fields: dissents
          ? { stance: "oppose", position: "Churn will eat it." }
          : { summary: "Charge $16.", tasks: TASKS },
      };
    };
    await writePost(page, "Raise the price to $16", "It has been $12 for three years.");
    await region(second, "Discussions")
      .getByRole("link", { name: /Raise the price to \$16/ })
      .click();
    await expect(second.getByText("is typing…").first()).toBeVisible();
    openings.open();

    const draft = region(second, "Draft resolution");
    await expect(draft).toContainText("Charge $16.");
    await expect(draft.getByRole("list", { name: "Tally" }).getByRole("listitem")).toHaveText([
      /^Support.*4$/,
      /^Conditional0$/,
      /^Oppose.*1$/,
    ]);
    await expect(draft.getByRole("list", { name: "Dissent" }).getByRole("listitem")).toHaveText([
      /Churn will eat it\./,
    ]);
    await expect(region(second, "Openings").getByText("Main risk")).toHaveCount(5);
    await expect(second.getByText("is typing…")).toHaveCount(0);

    await button(page, "Conclude now").click();
    await page.getByRole("link", { name: "Board", exact: true }).first().click();
    await expect(region(page, "Needs you")).toContainText("2 tasks to approve");
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page).toHaveURL(/\/dev-tasks/);
    const task = (tab, title) => tab.getByRole("listitem").filter({ hasText: title });

    await choose(task(page, "Add the new price"), "Task actions", "Edit");
    await page.getByLabel("Title").fill("Add the $16 price");
    await button(page, "Save").click();
    await button(task(page, "Add the $16 price"), "Approve").click();
    await button(task(page, "Print flyers"), "Reject").click();
    await page.getByLabel("Note").fill("No paper.");
    await button(page.getByRole("dialog"), "Reject").click();

    await expect(page.getByText("Nothing to approve")).toBeVisible();
    await expect(task(second, "Add the $16 price")).toContainText("Approved");
    await expect(task(second, "Print flyers")).toContainText("RejectedNo paper.");
    expect(model.calls.map((call) => call.protocol)).toEqual(Array(11).fill(protocol));

    await page.getByRole("link", { name: "Activity" }).click();
    await page.getByLabel("Kind").selectOption("Tasks");
    await page.getByLabel("Who").selectOption("Ada");
    await page.reload();
    await expect(page.getByRole("main").getByRole("listitem")).toHaveText([
      /rejected the task/,
      /approved the task/,
      /edited the task/,
    ]);

    await page.getByRole("link", { name: "Settings" }).click();
    await expect(region(page, "Spend")).toContainText(
      protocol === "openai" ? /Openings5 calls · Unpriced/ : /Openings5 calls\$0\.0/,
    );
  });
}

test("with no model, a checklist review leads to tasks, and a model can debate it later", async ({
  page,
  launch,
}) => {
  await page.goto(await launch().printed(/(\S+\/setup\S+)\n/));
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Continue").click();
  await button(page, "Skip for now").click();

  await writePost(
    page,
    "Move to a larger server",
    "It costs $40 a month.\n\n- [ ] Order it\n- [ ] Move the data",
  );
  await expect(region(page, "Draft resolution")).toContainText(
    /Checklist review, no model.*Is there a way to undo it\?/,
  );
  await expect(page.locator("q", { hasText: "It costs $40 a month." }).first()).toBeVisible();
  await expect(button(page, "Debate with a model")).toHaveCount(0);
  await button(page, "Conclude now").click();
  await button(page, "Approve all 2").click();
  await expect(region(page, "Tasks").getByText("Approved", { exact: true })).toHaveCount(2);

  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Add a provider").click();
  await page.getByLabel("API key").fill("a-wrong-key");
  await button(page, "Test").click();
  await expect(page.getByText("The API key was refused")).toBeVisible();
  await page.getByLabel("API key").fill(ModelServer.KEY);
  await button(page.getByRole("dialog"), "Save").click();
  await expect(region(page, "Models")).toContainText("openai/gpt-oss-20b");

  await page.goBack();
  await button(page, "Debate with a model").click();
  await button(page.getByRole("dialog"), "Debate with a model").click();
  await expect(region(page, "Draft resolution")).toContainText("Example summary");
  await button(page, "Round 1").click();
  await expect(region(page, "Resolution")).toContainText("Checklist review, no model");
});

test("an absent agent is retried, another is asked in, and a reply streams", async ({
  page,
  model,
  signedIn,
}) => {
  await signedIn(model.env("anthropic"));
  model.reply = (call) => (call.system.includes("sceptic's seat") ? { ending: "refused" } : {});
  await writePost(page, "Raise the price", "To $16.");
  const panel = region(page, "Panel");
  await expect(region(page, "Draft resolution")).toBeVisible();
  await expect(panel).toContainText(/Absent.*The model declined to answer/);

  model.reply = () => ({});
  await button(panel, "Retry").click();
  await button(panel, "Ask in").click();
  await page.getByRole("menuitem", { name: /Teacher/ }).click();
  await expect(panel.getByText("Support")).toHaveCount(6);

  await expect(region(page, "Draft resolution")).toContainText("Spoke after this was drafted");

  const rest = gate();
  model.reply = () => ({
    text: "Because the margin is thin. That is all there is to it.",
    midway: rest.opened,
  });
  await page
    .getByRole("button", { name: /^Reply to/ })
    .first()
    .click();
  await page.getByRole("textbox", { name: /^Reply to/ }).fill("Why do you say so?");
  await page.reload();
  await button(page, "Reply").click();
  await expect(page.getByText("Because the margin is thin.", { exact: true })).toBeVisible();
  rest.open();
  await expect(page.getByText("That is all there is to it.")).toHaveCount(1);

  await button(page, "More actions").click();
  await page.getByRole("menuitem", { name: "Pause" }).click();
  await button(page, "Resume").click();
  await expect(page.getByText("Window ends")).toBeVisible();
});

test("a stalled debate and a reached cap both say why in Needs you, and recover from there", async ({
  page,
  model,
  signedIn,
}) => {
  const { url } = await signedIn(model.env("anthropic"));
  model.reply = () => ({ error: { status: 404, message: "model: retired" } });
  await writePost(page, "Raise the price", "To $16.");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("has been retired");

  await page.goto(`${url}/settings`);
  await page.getByLabel("Dollars a day").fill("0");
  await button(region(page, "Caps"), "Save").click();
  await expect(page.getByText("Saved")).toBeVisible();
  model.reply = () => ({});
  await page.goto(url);
  await button(region(page, "Needs you"), "Retry").click();
  await expect(region(page, "Needs you")).toContainText("The daily cap is too low");

  await page.goto(`${url}/settings`);
  await page.getByLabel("Dollars a day").fill("2.5");
  await button(region(page, "Caps"), "Save").click();
  await page.getByRole("link", { name: "Board", exact: true }).click();
  await expect(region(page, "Needs you").getByRole("listitem")).toHaveText([/Draft resolution/]);
});
