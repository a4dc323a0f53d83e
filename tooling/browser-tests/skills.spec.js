import { Notes } from "@jarvis/test-kit";
import { accessibilityFaults, AGENT_KEY, button, call, expect, region, test } from "./fixtures.js";

const TOKEN = "n0tes-t0ken-8f3a1c";

test("a pasted server becomes a skill, shows as dead, and is mended; the board itself is one too", async ({
  page,
  defer,
  model,
  signedIn,
}) => {
  const notes = new Notes(defer);
  const { url } = await signedIn(model.env("groq"));
  await page.goto(`${url}/settings`);
  const skills = region(page, "Skills");
  const dialog = page.getByRole("dialog");
  const paste = async (text) => {
    await button(skills, "Add a skill").click();
    await dialog.getByLabel("Paste its configuration").fill(text);
  };

  await paste(
    JSON.stringify({ mcpServers: { notes: { ...notes.program, env: { TOKEN: "<YOUR_TOKEN>" } } } }),
  );
  await expect(dialog.getByRole("alert")).toContainText("in place of <YOUR_TOKEN>");
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialog.getByLabel(/Variable 1.*value/i).fill(TOKEN);
  await dialog.getByLabel("Tomas Varga").check();
  await button(dialog, "Save").click();
  await skills.getByText("1 tool").click();
  await expect(skills).toContainText("notes__add_note");

  await call(page, "tools.setPermission", { tool: "notes__add_note", agentId: "infra-lead", level: "auto" });
  const replies = [{ tool: { name: "notes__add_note", input: { text: "crash" } } }];
  model.reply = () => replies.shift() ?? { text: "It failed." };
  await call(page, "office.ask", { room: "sre", text: "Take a note." });
  await expect(skills).toContainText("The notebook caught fire");

  // Saving it untouched keeps its secret, and so does not count as pointing it elsewhere.
  await button(skills, "Edit").click();
  expect(await page.content()).not.toContain(TOKEN);
  await dialog.getByLabel("Name", { exact: true }).fill("Notebook");
  await button(dialog, "Save").click();
  await expect(skills.getByRole("heading", { name: "Notebook Not working" })).toBeVisible();

  await page.getByText("Use the board from an editor").click();
  const configurations = ["On the server's machine", "From anywhere"].map((name) =>
    page.getByRole("group", { name }).locator("pre"),
  );
  for (const [i, configuration] of configurations.entries()) {
    await paste((await configuration.innerText()).replace("Bearer KEY", `Bearer ${AGENT_KEY}`));
    await expect(dialog.getByLabel("Name", { exact: true })).toHaveValue("jarvis");
    await dialog.getByLabel("Name", { exact: true }).fill(`Board ${i}`);
    await button(dialog, "Save").click();
    await expect(skills.getByText("11 tools")).toHaveCount(i + 1, { timeout: 20_000 });
  }

  await page.goto(url);
  const dead = region(page, "Needs you").getByRole("listitem").filter({ hasText: "Skills: Notebook" });
  await button(dead, "Check again").click();
  await expect(dead).toHaveCount(0);
});
