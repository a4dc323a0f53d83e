import {
  accessibilityFaults,
  button,
  call,
  choose,
  expect,
  region,
  test,
  writePost,
  tickAndSave,
} from "./fixtures.js";

/** Makes a key or a guest link in Settings, and returns what the dialog shows once. */
async function make(page, url, kind, name) {
  await page.goto(`${url}/settings`);
  await button(page, `New ${kind.toLowerCase()}`).click();
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await button(page, "Create").click();
  const secret = await page.getByRole("textbox", { name: kind, exact: true }).inputValue();
  await button(page, "Close").click();
  return secret;
}

async function revoke(page, url, name) {
  await page.goto(`${url}/settings`);
  await button(page, `Revoke ${name}`).click();
  await button(page.getByRole("dialog"), "Revoke").click();
  // While the dialog is open, all that is behind it counts as hidden.
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, `Revoke ${name}`)).toBeHidden();
}

test("a script with a key from Settings proposes, the owner decides, and the script reports back", async ({
  page,
  signedIn,
}) => {
  const { url } = await signedIn();
  const key = await make(page, url, "Key", "Nightly");
  async function rest(line, body) {
    const [method, path] = line.split(" ");
    const reply = await fetch(`${url}/api${path}`, {
      method,
      headers: { "x-agent-key": key },
      body: JSON.stringify(body),
    });
    return { status: reply.status, ...(await reply.json()) };
  }
  const { id } = await rest("POST /posts", {
    title: "Disk is full",
    author: "infra-lead",
    content: "Buy one.",
  });
  await rest(`POST /posts/${id}/consensus`, {
    consensus: "### Summary\nBuy a terabyte.\n\n### HIGH\n- [ ] **Order the disk**\n  From the shop.",
  });
  await page.goto(`${url}/post/${id}`);
  await expect(region(page, "Draft resolution")).toContainText("Written elsewhere");
  await button(region(page, "Tasks"), "Approve").click();
  await expect(region(page, "Tasks")).toContainText("Approved");

  const { 0: task } = await rest("GET /dev-tasks");
  for (const body of [
    { status: "in-progress" },
    { log_entry: "Basket filled" },
    { status: "failed", result_summary: "Card declined" },
  ])
    await rest(`PATCH /dev-tasks/${task.id}`, body);
  await expect(region(page, "Tasks")).toContainText("Result: Card declined");
  await page.getByRole("link", { name: "Order the disk" }).click();
  await expect(page.getByText("Basket filled")).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await choose(page, "Task actions", "Delete task");
  await button(page.getByRole("dialog"), "Delete task").click();
  await expect(page).toHaveURL(`${url}/dev-tasks`);
  await expect(page.getByText("Nothing to approve")).toBeVisible();
  expect((await rest(`GET /dev-tasks/${task.id}`)).status).toBe(404);

  await rest("PUT /personas", [
    { id: "legal-team", display_name: "Legal", system_prompt: "Read the small print." },
  ]);
  await page.goto(url);
  await button(
    region(page, "Needs you").getByRole("listitem").filter({ hasText: "Proposed by “Nightly” key" }),
    "Review",
  ).click();
  await expect(page.getByRole("dialog")).toContainText("Read the small print.");
  await button(page, "Accept").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const byLegal = { title: "Terms", author: "legal-team", content: "Read them." };

  await page.goto(`${url}/settings`);
  await expect(region(page, "Keys")).toContainText("Last used");
  await expect(page.locator("body")).not.toContainText(key);
  await tickAndSave(page.getByLabel("Pause posting"));
  await expect.poll(async () => (await rest("GET /settings/board")).auto_post_paused).toBe(true);
  expect(await rest("POST /posts", byLegal)).toMatchObject({ status: 503 });
  await call(page, "settings.update", { postingPaused: false });
  expect(await rest("POST /posts", byLegal)).toMatchObject({ author_display: "Legal" });
  await revoke(page, url, "Nightly");
  expect((await rest("GET /dev-tasks")).status).toBe(401);
});

test("a guest follows a link, sees only what is shared and masked, and is shut out when it is revoked", async ({
  page,
  browser,
  defer,
  signedIn,
  model,
}) => {
  const secrets = /quenby|zephyr|plimsoll|7391|marlowq|unseen/i;
  const planted = "Quenby of Zephyr, wren@plimsoll.example, +82 10-7391-8264, /Users/marlowq/notes.md";
  model.reply = () => ({ fields: { argument: planted, summary: planted, risk: "unseen" } });
  const { url } = await signedIn(model.env("groq"));
  await call(page, "settings.update", { ownerName: "Ada Quenby" });
  await call(page, "board.create", { title: "Unseen plans", content: "", type: "note" });
  const link = await make(page, url, "Link", "Investor");
  await page.getByLabel("Words to hide").fill("Acme, zephyr\n\n");
  await button(region(page, "Guests"), "Save").click();
  await expect(page.getByText("Saved")).toBeVisible();

  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  defer(() => context.close());
  const guest = await context.newPage();
  const received = [];
  guest.on("pageerror", (error) => received.push(`unseen error: ${error.message}`));
  guest.on("requestfinished", (request) => {
    if (["document", "fetch"].includes(request.resourceType()))
      received.push(
        request
          .response()
          .then((response) => response.text())
          .catch(() => ""),
      );
  });
  await guest.goto(link);
  await expect(guest).toHaveURL(`${url}/guest`);
  await expect(guest.getByText("Nothing is shared yet")).toBeVisible();

  await page.goto(url);
  await writePost(page, "Sell to Zephyr", planted);
  await button(page, "Conclude now").click();
  await expect(region(page, "Resolution")).toContainText("Quenby");
  await choose(page, "More actions", "Share with guests");
  await guest.getByRole("link", { name: /Sell to hidden/ }).click();
  await expect(region(guest, "Resolution")).toContainText("hidden of hidden, hidden, hidden, hidden");
  await expect(region(guest, "Discussion").getByRole("listitem")).toHaveCount(10);
  expect(await accessibilityFaults(guest)).toEqual([]);
  const seen = await guest.getByRole("article").innerText();
  await guest.goto(page.url());
  await expect(guest.getByRole("article")).toBeVisible();
  const texts = [await guest.content(), ...(await Promise.all(received))];
  expect(texts.join()).toContain("Sell to [hidden]");
  expect(texts.filter((text) => secrets.test(text))).toEqual([]);

  await page.goto(guest.url());
  await expect(page.getByText("This is exactly what a guest sees.")).toBeVisible();
  await expect(page.getByRole("article")).toContainText(seen.split("\n")[0]);
  await revoke(page, url, "Investor");
  await expect(guest.getByRole("heading", { name: "This link is not valid" })).toBeVisible();
});
