import { readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { tempDir, writeFiles } from "@jarvis/test-kit";
import { accessibilityFaults, button, call, expect, region, test, tickAndSave } from "./fixtures.js";

const VAULT = {
  "README.md": "# Handbook\n\nStart with [[Refunds#Abroad|the refund rules]].",
  "ops/Refunds.md": `---
tags: [money]
owner: Support
---
# Refunds

## At home

Refunds are given within 30 days.

![[flow.svg]]

## Abroad

Parcels go by sea.

- [x] Agreed with the carrier`,
  "ops/flow.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="20"><script>window.ran = true</script></svg>',
  "Disputes.md": "---\nprivate: true\n---\nZEBRA wants refunds for last year.",
};

test("a question is answered with a checked quote that leads to its page, which follows the file", async ({
  page,
  model,
  defer,
  signedIn,
}) => {
  const folder = tempDir(defer);
  writeFiles(folder, VAULT);
  const { url } = await signedIn({ ...model.env("groq"), WIKI_DIR: folder });
  const saveOutside = (text) => {
    writeFiles(folder, { "ops/.swap": text });
    renameSync(path.join(folder, "ops/.swap"), path.join(folder, "ops/Refunds.md"));
  };
  const ask = async (question) => {
    await page.getByLabel("Your question").fill(question);
    await button(page, "Ask").click();
  };
  const [answer, article] = [region(page, "Answer"), page.getByRole("article")];

  await test.step("Ask", async () => {
    model.reply = ({ user }) => {
      const number = Number(/\[(\d)\]">\n.*30 days/.exec(user)[1]);
      const citations = [{ number, quote: "given within 30 days" }];
      return { fields: { found: true, answer: `Thirty days [${number}].`, citations } };
    };
    await page.getByRole("link", { name: "Wiki", exact: true }).click();
    await ask("Who designed the logo?");
    await expect(answer).toContainText("Not found in the wiki");
    await ask("How long do refunds take?");
    await expect(answer).toContainText("Thirty days [");
    await expect(answer.getByRole("blockquote")).toHaveText("“given within 30 days”");
    await expect(answer).toContainText("1 private passage kept from the model");
    expect(model.calls.map(({ user }) => user.includes("ZEBRA"))).toEqual([false]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await answer.getByRole("link", { name: "Refunds › At home" }).click();
  });

  await test.step("The page", async () => {
    await expect(page).toHaveURL(`${url}/wiki/ops/Refunds.md#h-at-home`);
    await expect
      .poll(() => article.getByRole("img", { name: "flow.svg" }).evaluate((image) => image.naturalWidth))
      .toBe(80);
    await expect(region(page, "Linked from")).toContainText("Handbook");
    saveOutside(VAULT["ops/Refunds.md"].replace("by sea", "by air"));
    await expect(article).toContainText("Parcels go by air.");
    await expect(article.getByRole("checkbox")).toBeChecked();
  });

  await test.step("An edit that meets another", async () => {
    await button(page, "Edit").click();
    await page.getByLabel("Page text").fill("Mine, with a link to [[readme]]");
    saveOutside("Theirs");
    await expect(page.getByText("The file has changed since you began")).toBeVisible();
    await page.reload();
    await expect(button(page, "Save")).toBeDisabled();
    await button(page, "Preview").click();
    await expect(page.getByRole("link", { name: "readme", exact: true })).toHaveAttribute(
      "href",
      "/wiki/README.md",
    );
    await button(page, "Replace the file with my text").click();
    await expect(article).toContainText("Mine");
    expect(readFileSync(path.join(folder, "ops/Refunds.md"), "utf8")).toBe("Mine, with a link to [[readme]]");
  });

  await test.step("A draft whose file is deleted, opened by another spelling", async () => {
    await page.goto(`${url}/wiki/readme?edit=1`);
    await page.getByLabel("Page text").fill("My draft");
    rmSync(path.join(folder, "README.md"));
    await expect(button(page, "Save")).toBeDisabled();
    await expect(page.getByLabel("Page text")).toHaveValue("My draft");
    await page.getByRole("link", { name: "Wiki", exact: true }).click();
    await expect(page).toHaveURL(`${url}/wiki`);
  });

  await test.step("A new page and a search, on a phone", async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    await button(page, "New page").click();
    await page.getByLabel("Name").fill("운영/100% 할인");
    await button(page, "Create").click();
    await page.getByLabel("Page text").fill("Only in spring. #sales");
    await button(page, "Save").click();
    await expect(article).toContainText("Only in spring.");
    await page.getByLabel("Search the wiki").fill("spring");
    await page.getByRole("list", { name: "Search results" }).getByRole("link", { name: "100% 할인" }).click();
    await expect(article.getByRole("heading", { level: 1 })).toHaveText("100% 할인");
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });

  await test.step("A private provider", async () => {
    model.reply = () => ({ fields: { found: false } });
    await page.goto(`${url}/settings`);
    await expect(region(page, "Wiki")).toContainText(folder);
    await button(region(page, "Models"), "Edit").click();
    await tickAndSave(page.getByRole("checkbox", { name: "Private" }));
    await button(page.getByRole("dialog"), "Save").click();
    await expect(region(page, "Models")).toContainText("· Private");
    await page.goto(`${url}/wiki`);
    await ask("Who wants refunds?");
    await expect(answer).toContainText("Not found in the wiki");
    expect(model.calls.at(-1).user).toContain("ZEBRA");
  });

  await test.step("A resolution", async () => {
    model.reply = () => ({ fields: { summary: "Hire one from June." } });
    const { id } = await call(page, "board.create", {
      title: "Hire a bookkeeper",
      content: "",
      type: "strategy",
    });
    await call(page, "board.conclude", { postId: id });
    await page.goto(`${url}/posts/${id}`);
    await button(page, "Save to wiki").click();
    await button(page, "Open").click();
    await expect(page).toHaveURL(/\/wiki\/decisions\//);
    await expect(article).toContainText("Hire one from June.");
  });

  await test.step("An SVG that is opened by itself", async () => {
    // In a context of its own, since the browser reports the script that it blocks.
    const context = await page
      .context()
      .browser()
      .newContext({ storageState: await page.context().storageState() });
    const tab = await context.newPage();
    await tab.goto(`${url}/api/wiki-image?path=ops/flow.svg`);
    expect(await tab.evaluate(() => [document.documentElement.tagName, globalThis.ran])).toEqual([
      "svg",
      undefined,
    ]);
    await context.close();
  });
});
