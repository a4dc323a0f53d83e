import { gate } from "@jarvis/test-kit";
import { accessibilityFaults, button, call, expect, region, test } from "./fixtures.js";

const PHONE = { width: 390, height: 800 };
test.use({ viewport: PHONE, hasTouch: true });

async function expectToFit(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  expect(await accessibilityFaults(page)).toEqual([]);
}

test("an interview on a phone is graded, and its link shows the report logged out until it is revoked", async ({
  page,
  browser,
  defer,
  model,
  signedIn,
}) => {
  const rest = gate();
  const quote = "watch the lag of each partition";
  const missed = { quote: "", mark: "missed" };
  model.reply = ({ schema }) => {
    if (!schema) return { text: "At Initech you ran Kafka. So tell me about this one.", midway: rest.opened };
    const others = Object.keys(schema.properties.points.properties).map((name) => [name, missed]);
    const points = { ...Object.fromEntries(others), point1: { quote, mark: "covered" } };
    return { fields: { points, betterAnswer: "Measure **first**." } };
  };
  const { url } = await signedIn(model.env("groq"));
  await call(page, "interview.saveQuestion", {
    ...{ category: "kafka", level: "mid", question: "Why does Quorumite on Zanzibar fall behind?" },
    keyPoints: ["Measures the lag by partition", "Looks for a hot key"],
  });

  await page.goto(`${url}/interview`);
  await page.getByLabel("Category").selectOption("Kafka");
  await page.getByLabel("Questions").selectOption("1");
  await page.getByLabel("Timer").selectOption("2 min each");
  await page.getByText("Tailor it to a job").click();
  await page.getByLabel("Your CV").fill("Ran Quorumite on Zanzibar at Initech");
  await expectToFit(page);
  await button(page, "Start the interview").click();

  const interviewer = page.getByRole("group", { name: "Interviewer" });
  await expect(region(page, "Question 1 of 1")).toContainText("Why does Quorumite");
  await expect(interviewer).toContainText("At Initech");
  await expect(interviewer).not.toContainText("this one");
  rest.open();
  await expect(interviewer).toContainText("this one");

  const answer = `I would ${quote}, and mail ada@example.com <b>at once.`;
  await page.getByLabel("Your answer").fill(answer);
  await page.clock.install();
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^(1:\d\d|2:00)$/);
  await page.clock.fastForward("02:30");
  await expect(page.getByText("Time is up")).toBeVisible();
  await expect(page.getByLabel("Your answer")).toHaveValue(answer);
  await button(page, "Send answer").click();

  await expect(page.locator("mark")).toHaveText(quote);
  await expect(page.getByRole("group", { name: "A better answer" })).toContainText("Measure first.");
  await expectToFit(page);
  await button(page, "Next question").click();
  await expect(region(page, "A closer look at question 1")).toContainText("Looks for a hot key");
  await button(page, "Skip").click();
  await button(page.getByRole("dialog"), "Skip").click();
  await button(page, "See the report").click();
  await expect(region(page, "Summary")).toContainText("25 Below the bar");

  await button(page, "Share").click();
  await button(page, "Make a link").click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  const visitor = await browser.newPage({ viewport: PHONE });
  defer(() => visitor.close());
  await visitor.goto(link);
  await expect(region(visitor, "Summary")).toContainText("25 Below the bar");
  await visitor.getByText("Question 1", { exact: true }).click();
  await expect(visitor.getByText("mail [hidden] <b>at once")).toBeVisible();
  await expect(visitor.locator("meta[name=robots]")).toHaveAttribute("content", "noindex, nofollow");
  expect(await visitor.content()).not.toMatch(/Initech|ada@/);
  await expectToFit(visitor);

  await button(page, "Shared").click();
  await button(page, "Revoke").click();
  await expect(button(page, "Share")).toBeVisible();
  await visitor.reload();
  await expect(visitor.getByText("This link does not work")).toBeVisible();
});

test("with no model, code is written in the editor and marked by the owner", async ({ page, signedIn }) => {
  const { url } = await signedIn();
  const { id } = await call(page, "interview.start", { company: "Acme", category: "live-coding" });
  await page.goto(`${url}/interview/${id}`);
  const editor = page.getByRole("textbox", { name: "Your answer" });
  await expect(page.getByText("The code is read, not run")).toBeVisible();
  await editor.pressSequentially("if (a) {\nb();");
  await page.keyboard.press("Tab");
  await expect(button(page, "Text")).toBeFocused();
  await page.reload();
  await expect(editor.locator(".cm-line")).toHaveText([/^if \(a\) \{$/, /^ {2}b\(\);$/]);
  await expectToFit(page);
  await editor.press("ControlOrMeta+Enter");

  await expect(button(page, "Save marks")).toBeDisabled();
  for (const partly of await button(page, "Partly").all()) await partly.click();
  await button(page, "Save marks").click();
  await expect(page.getByText("50Self-graded")).toBeVisible();
  await page.getByLabel("Note", { exact: true }).fill("Mind the empty list");
  await button(page, "Add note").click();
  await expect(page.getByRole("list", { name: "Notes" })).toContainText("Mind the empty list");

  await page.getByRole("link", { name: "Interviews" }).click();
  await button(page, "Progress").click();
  await expect(region(page, "By category")).toContainText("Coding 1 answer50Self-graded");
  await expectToFit(page);
  await button(page, "Review").click();
  await expect(region(page, "Coming up")).toContainText("in 24 hr");

  await button(page, "My questions").click();
  await button(page, "Add a question").click();
  await page.getByLabel("Question", { exact: true }).fill("Why us?");
  await page.getByLabel("Key points of a strong answer").fill("Knows the product");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("Give at least two.");
  await page
    .getByLabel("Key points of a strong answer")
    .fill("- Knows the product\n\n- Says what they bring\n");
  await button(page, "Save").click();
  await expect(region(page, "My questions")).toContainText("Why us?System design · Mid · 2 key points");
});
