import { readFile } from "node:fs/promises";
import { accessibilityFaults, button, call, choose, expect, region, test, writePost } from "./fixtures.js";

test("search marks its hits, lives in the URL, takes filters, and leads to a comment", async ({
  page,
  signedIn,
}) => {
  await signedIn();
  await call(page, "board.create", {
    title: "[인프라] 데이터베이스를 옮기기",
    content: "Use <b>C++</b> and node.js",
    type: "tech",
  });
  const { id: postId } = await call(page, "board.create", {
    title: "Hosting bill",
    content: "Too high.",
    tags: ["Money"],
  });
  await call(page, "board.comment", { postId, content: "We don't need real-time replicas." });
  const feed = region(page, "Discussions");
  const box = feed.getByRole("searchbox");

  for (const [typed, marked] of [
    ["베이스", "베이스"],
    ["C++", "C++"],
    ["[인프라]", "인프라"],
    ["NODE.JS", "node.js"],
    ["don't", "don't"],
  ]) {
    await box.fill(typed);
    await expect(feed.locator("mark")).toHaveText([marked]);
  }
  await page.goBack();
  await expect(box).toHaveValue("");
  await box.fill('c++ "node');
  await expect(feed).toContainText("Use <b>C++</b> and node.js");
  await box.fill("real-time hosting");
  await expect(feed.locator("mark")).toHaveText(["Hosting", "real-time"]);
  await page.reload();
  await expect(box).toHaveValue("real-time hosting");
  await button(page, "Filters").click();
  await feed.getByLabel("Type").selectOption("tech");
  await expect(feed).toContainText("Nothing matches");
  await page.goBack();
  await feed.getByRole("link", { name: /Hosting bill/ }).click();
  await expect(region(page, "Comments").getByText("We don't need real-time replicas.")).toBeInViewport();

  await page.getByRole("link", { name: "Board" }).first().click();
  await button(page, "Filters").click();
  await feed.getByLabel("Tag", { exact: true }).selectOption("money");
  await expect(feed.getByRole("heading", { level: 3 })).toHaveText(["Hosting bill"]);
});

test("the palette jumps to a page, a post, a task and an agent by keyboard", async ({ page, signedIn }) => {
  await signedIn();
  const { id: postId } = await call(page, "board.create", {
    title: "Café menu",
    content: "- [ ] Print the flyers",
  });
  await call(page, "board.conclude", { postId });
  const jump = async (typed, entry, steps = 0) => {
    await page.keyboard.press("ControlOrMeta+k");
    await page.getByRole("dialog").getByRole("combobox").fill(typed);
    await expect(page.getByRole("option", { name: entry })).toBeVisible();
    await expect(page.getByText("Searching…")).toBeHidden();
    for (let i = 0; i < steps; i++) await page.keyboard.press("ArrowDown");
    await expect(page.getByRole("option", { name: entry, selected: true })).toBeVisible();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
  };
  const title = page.getByRole("heading", { level: 1 });

  await jump("leader", /^Leaderboard/);
  await expect(title).toHaveText("Leaderboard");
  await jump("cafe", /^Café menu/);
  await expect(title).toHaveText("Café menu");
  await jump("flyers", /^Print the flyers/, 1);
  await expect(title).toHaveText("Print the flyers");
  await jump("archivist", /^Oskar Lind/);
  await expect(title).toHaveText("Oskar Lind");
});

test("a poll is opened, answered, put to the panel and closed", async ({ page, model, signedIn }) => {
  await signedIn(model.env("groq"));
  await writePost(page, "Raise the price", "It has been $12 for years.");
  await choose(page, "More actions", "Add a poll");
  await page.getByLabel("Question").fill("From when?");
  await page.getByLabel("Answers").fill("- May\n\n- June\n");
  await button(page, "Open the poll").click();

  const polls = region(page, "Polls");
  await button(polls, "May 0 votes").click();
  await expect(button(polls, "May 1 vote")).toHaveAttribute("aria-pressed", "true");
  await button(polls, "June 0 votes").click();
  await expect(button(polls, "May 0 votes")).toBeVisible();
  model.reply = ({ step }) =>
    step === "other" ? { fields: { answer: "1", reason: "Before the summer." } } : {};
  await button(polls, "Ask the panel").click();
  await expect(button(polls, "May 5 votes")).toBeVisible();
  await expect(polls.getByText("Before the summer.")).toHaveCount(5);
  expect(await accessibilityFaults(page)).toEqual([]);
  await choose(polls, "Poll actions", "Close the poll");
  await expect(button(polls, "June 1 vote")).toBeDisabled();
});

test("a post and its thread are tagged, edited, reacted to, summarised, exported and deleted", async ({
  page,
  model,
  signedIn,
}) => {
  await signedIn(model.env("groq"));
  await call(page, "board.create", { title: "Stripe fees", content: "", tags: ["payments"] });
  await writePost(page, "Leave Stripe", "It costs too much.");
  await expect(region(page, "Related posts")).toContainText("Stripe fees");
  await choose(page, "More actions", "Edit the post");
  await button(page, "Add payments").click();
  await page.getByLabel("Details").fill("It costs 3%.");
  await button(page, "Save").click();
  await expect(region(page, "The post")).toContainText(/edited.*It costs 3%/);
  await expect(page.getByText("#payments")).toBeVisible();
  await choose(region(page, "The post"), "Add a reaction", "Good idea");
  await expect(button(page, "Good idea: 1")).toHaveAttribute("aria-pressed", "true");

  const comments = region(page, "Comments");
  for (const [text, counter] of [
    ["Hm.", "3 / 1000"],
    ["x".repeat(1001), "1001 / 1000"],
  ]) {
    await page.getByLabel("Add a comment").fill(text);
    await expect(comments).toContainText(counter);
    await expect(button(comments, "Comment")).toBeDisabled();
  }
  await page.getByLabel("Add a comment").fill("Paddle is dearer.");
  await button(comments, "Comment").click();
  await button(comments, "Reply to Owner").click();
  await page.getByRole("textbox", { name: "Reply to Owner" }).fill("But it files the VAT.");
  await button(comments, "Reply").click();
  const [first, second] = [comments.getByRole("article").first(), comments.getByRole("article").nth(1)];
  await choose(second, "Comment actions", "Edit");
  await page.getByLabel("Edit the comment").fill("But it files all the VAT.");
  await button(comments, "Save").click();
  await choose(first, "Comment actions", "Delete");
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(comments).toContainText(/This comment was deleted.*edited.*But it files all the VAT/);

  model.reply = ({ step }) => (step === "text" ? { text: "- Stripe is dear." } : {});
  await button(page, "Summarise the discussion").click();
  await expect(page.getByRole("note")).toContainText("Summary, by a modelStripe is dear.");
  const downloading = page.waitForEvent("download");
  await choose(page, "More actions", "Export as markdown");
  expect(await readFile(await (await downloading).path(), "utf8")).toMatch(
    /^# Leave Stripe\n[\s\S]*files all the VAT/,
  );

  await choose(page, "More actions", "Delete the post");
  await button(page.getByRole("dialog"), "Delete the post").click();
  await expect(region(page, "Discussions").getByRole("heading", { level: 3 })).toHaveText(["Stripe fees"]);
});

test("the auto-poster is off until it is switched on, and its pool can be edited", async ({
  page,
  signedIn,
}) => {
  const { url } = await signedIn();
  await page.goto(`${url}/settings`);
  const section = region(page, "Auto-poster");
  await expect(section.getByRole("checkbox")).not.toBeChecked();
  await button(section, "Add a topic").click();
  await page.getByLabel("Proposal").fill("Open on Sundays");
  await button(page.getByRole("dialog"), "Save").click();
  await section.getByRole("checkbox").click();
  await expect(section).toContainText("0 of 3 today. Next: “Open on Sundays”");
  await button(section, "Remove “Open on Sundays”").click();
  await expect(section).toContainText("It has nothing left to open.");
  await button(page, "Undo").click();
  await expect(section).toContainText("Next: “Open on Sundays”");
});
