import {
  accessibilityFaults,
  AGENT_KEY,
  button,
  call,
  choose,
  expect,
  region,
  test,
  writePost,
} from "./fixtures.js";

const rowOf = (page, name) => page.getByRole("table", { name: "Agents" }).getByRole("row", { name });

test("the owner's vote counts three times, and a changed vote replaces it", async ({
  page,
  context,
  model,
  signedIn,
}) => {
  const { url } = await signedIn(model.env("groq"));
  await writePost(page, "Raise the price", "It has been $12 for years.");
  await expect(page.getByText("Draft ready")).toBeVisible();
  const board = await context.newPage();
  await board.goto(`${url}/leaderboard?by=points`);
  const points = rowOf(board, /Gideon Marsh/)
    .getByRole("cell")
    .nth(2);
  const before = Number(await points.textContent());
  const vote = (name) => region(page, "Openings").getByRole("button", { name });

  await vote(/^Best, .*: Gideon Marsh/).click();
  await expect(vote(/^Best, .*: Gideon Marsh/)).toHaveAttribute("aria-pressed", "true");
  await expect(points).toHaveText(String(before + 12));
  await vote(/^Worst, .*: Gideon Marsh/).click();
  await expect(vote(/^Best, .*: Gideon Marsh/)).toHaveAttribute("aria-pressed", "false");
  await expect(points).toHaveText(String(before - 9));
  await expect(board.getByTitle("Owner on Gideon Marsh: 0 best, 1 worst")).toHaveText("-1");
  await vote(/^Worst, .*: Gideon Marsh/).click();
  await expect(points).toHaveText(String(before));
});

test("a check-back is put off, comes due, is answered, and scores the dissenter", async ({
  page,
  model,
  signedIn,
}) => {
  const { url } = await signedIn(model.env("groq"));
  model.reply = ({ system }) => ({
    fields: {
      checkInDays: 1,
      expectedOutcome: "Revenue rises.",
      ...(system.includes("Dae-won Seo") ? { stance: "oppose", probability: 20 } : { probability: 90 }),
    },
  });
  // The far side of the date line is always at least a day ahead, which brings tomorrow without a wait.
  await call(page, "settings.update", { timeZone: "Etc/GMT+12" });
  for (const title of ["Raise the price", "Hire a bookkeeper"]) {
    const { id: postId } = await call(page, "board.create", { title, content: "", type: "strategy" });
    await call(page, "board.conclude", { postId });
  }
  const needs = region(page, "Needs you");
  await expect(needs.getByText("1 task to approve")).toHaveCount(2);
  await expect(button(needs, "Answer")).toHaveCount(0);
  await call(page, "settings.update", { timeZone: "Pacific/Kiritimati" });

  await button(needs.getByRole("listitem").filter({ hasText: "bookkeeper" }), "Answer").click();
  await choose(page, "Ask later", "In a week");
  await expect(needs.getByText("How did it turn out? Expected: Revenue rises.")).toHaveCount(1);
  await button(needs, "Answer").click();
  await page.getByRole("radio", { name: "Did not work" }).check();
  await page.getByLabel(/^Actual impact/).fill("Revenue fell 8%.");
  await page.getByLabel("What happened").fill("Sign-ups halved.");
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Save").click();
  await expect(button(needs, "Answer")).toHaveCount(0);

  await page.getByRole("link", { name: "Decisions" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Decisions");
  await expect(page.getByRole("listitem").filter({ hasText: "Raise the price" })).toContainText(
    /Sign-ups halved.*Dissented and was right: Dae-won Seo.*Did not work/,
  );
  await page.goto(`${url}/dev-tasks`);
  await expect(page.getByText("Actual impact: Revenue fell 8%.")).toBeVisible();
  for (const [colorScheme, width] of [
    ["light", 1440],
    ["dark", 390],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await page.goto(`${url}/leaderboard`);
    await expect(rowOf(page, /^1 Dae-won Seo/)).toContainText("0.04 (1 forecast)1 of 1");
    await expect(page.getByRole("img", { name: /Said 90%, worked 0% \(4 forecasts\)/ })).toBeVisible();
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
});

test("an agent is hired, reworded, rolled back, given a model, told something, paused, seated, fired and succeeded", async ({
  page,
  model,
  signedIn,
}) => {
  const { url } = await signedIn(model.env("groq"));
  await page.getByRole("link", { name: "Agents" }).click();
  await button(page, "Hire").click();
  await page.getByLabel("Start from").selectOption("Tax adviser");
  await page.getByLabel("Name", { exact: true }).fill("Tess Ledger");
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page.getByRole("dialog"), "Hire").click();
  await expect(page).toHaveURL(`${url}/agents/tess-ledger`);

  await button(page, "Edit the persona").click();
  await page.getByLabel("How it thinks").fill("You fear audits.");
  await button(page, "Save").click();
  await expect(region(page, "Persona")).toContainText("You fear audits.");
  await button(page, "Roll back to version 1").click();
  await expect(region(page, "Persona")).toContainText("You ask in which country");
  await page.getByLabel("Provider").selectOption("Groq");
  await page.getByLabel("Model name").fill("local-model");
  await button(page, "Save").click();
  await expect(button(page, "Save")).toBeHidden();

  await page.getByLabel("unpriced tokens a day").fill("50000");
  await button(page, "Save").click();
  await expect(button(page, "Save")).toBeHidden();
  await button(region(page, "Condition"), "Pause").click();
  await expect(region(page, "Condition")).toContainText("NowPaused");
  await button(region(page, "Condition"), "Resume").click();
  await expect(region(page, "Condition")).toContainText("NowFine");

  const memory = region(page, "Memory");
  await memory.getByLabel("Tell it something").fill("We file in Ireland.");
  await button(memory, "Tell").click();
  await button(memory, "Pin").click();
  await expect(button(memory, "Pin")).toHaveAttribute("aria-pressed", "true");
  await choose(memory, "Edit or delete", "Edit");
  await page.getByRole("dialog").getByLabel("Text").fill("We file in Estonia.");
  await button(page, "Save").click();
  await expect(memory.getByRole("listitem")).toContainText("Estonia");
  await page.goto(`${url}/settings`);
  await page.getByLabel("Rules, one to a line").fill("Quote prices in euros.");
  await button(page, "Save the rules").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.getByLabel("Share new discussions automatically").click();
  await expect(page.locator("#guests").getByRole("link", { name: "Tess Ledger" })).toBeVisible();
  // The switch holds the debate below until it is flipped back.
  await button(page, "Pause all agents").click();
  await expect(page.getByText("All agents are paused")).toBeVisible();

  await page.goto(url);
  await expect(region(page, "Needs you")).toContainText("All agents are paused");
  await writePost(page, "Register for VAT and tax", "We sell abroad.");
  await expect(page.getByText("Resume them to go on")).toBeVisible();
  expect(model.calls).toEqual([]);
  await button(page, "Resume all agents").click();
  await expect(page.getByText("Draft ready")).toBeVisible();
  await expect(page.getByRole("link", { name: "Memory holds back automatic sharing" })).toBeVisible();
  const post = page.url();
  expect(
    model.calls
      .filter(({ system }) => /Tess Ledger.*in euros.*Estonia/s.test(system))
      .map((made) => made.model),
  ).toEqual(["local-model", "local-model"]);
  await region(page, "Panel").getByRole("link", { name: "Tess Ledger" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tess Ledger");
  await choose(page, "More actions", "Fire");
  await page.getByLabel("Reason").fill("Too gloomy.");
  await button(page, "Fire").click();
  await expect(button(page, "Hire back")).toBeVisible();
  await page.goto(post);
  await expect(region(page, "Openings")).toContainText("Tess Ledger");

  await page.goto(`${url}/agents?view=generations`);
  await button(page, "New generation").click();
  await page.getByLabel("Name", { exact: true }).fill("Leaner");
  await button(page, "Start").click();
  await expect(region(page, "2. Leaner")).toContainText(/Tess LedgerHired.*Tess LedgerFiredToo gloomy/);
  await region(page, "2. Leaner").getByText("The 23 agents at its start").click();
  await expect(region(page, "2. Leaner")).toContainText("Version 1: Every system is a bill");

  await page.goto(`${url}/agents`);
  await button(page, "Hire").click();
  await page.getByLabel("Start from").selectOption("Tax adviser");
  await page.getByLabel("Inherit a legacy").selectOption("tess-ledger");
  await button(page.getByRole("dialog"), "Hire").click();
  await expect(memory.getByRole("group", { name: "Long-term memory" })).toContainText(/Too gloomy.*Estonia/);
});

test("a promotion is proposed with its evidence and confirmed, and a rebuild keeps the points", async ({
  page,
  request,
  signedIn,
}) => {
  const { url } = await signedIn();
  const id = "data-team";
  await call(page, "scoring.setTier", { id, tier: "probation" });
  for (let i = 1; i <= 5; i++) {
    const { id: postId } = await call(page, "board.create", { title: `Question ${i}`, content: "" });
    const reply = await request.post(`${url}/api/trpc/board.comment`, {
      headers: { "x-agent-key": AGENT_KEY },
      data: { postId, author: id, content: "A point." },
    });
    await call(page, "scoring.vote", { commentId: (await reply.json()).result.data.id, kind: "best" });
  }
  const proposal = region(page, "Needs you").getByRole("listitem").filter({ hasText: "Promotion" });
  await expect(proposal).toContainText(/Promotion from Probation to Staff\. 65 points in 5 debates/);
  await button(proposal, "Confirm").click();
  await expect(proposal).toHaveCount(0);

  await page.goto(`${url}/leaderboard?by=points`);
  await button(page, "Rebuild the scores from the votes").click();
  await expect(page.getByText("The scores were rebuilt")).toBeVisible();
  await page.reload();
  const row = rowOf(page, /Staff/);
  await expect(row.getByRole("cell").nth(2)).toHaveText("65");
});
