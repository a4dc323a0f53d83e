import { gate } from "@jarvis/test-kit";
import { accessibilityFaults, button, call, expect, region, test } from "./fixtures.js";

const POSITIONS = [
  ["support", "Yes, it pays for itself."],
  ["oppose", "No, it costs too much."],
  ["conditional", "Only with a way back."],
];
const ANSWER = "The backup failed because the disk is full, and nothing else is wrong.";

const mapOf = (page) => region(page, "Map of the office");
const mark = (page, name) => mapOf(page).getByRole("button", { name });

async function enter(page) {
  await page.getByRole("link", { name: "Office", exact: true }).click();
  await expect(mapOf(page)).toHaveAttribute("aria-busy", "false");
}

/** The middle of a tile, on the page. */
async function pointAt(page, column, row) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  return [x + ((column + 0.5) * width) / 55, y + ((row + 0.5) * height) / 32];
}

/** How many pixels of the cron centre's first machine are red. */
async function redPixels(page) {
  const [[x, y], [right, bottom]] = [await pointAt(page, 27.5, 24.5), await pointAt(page, 29.5, 26)];
  const shot = await page.screenshot({ clip: { x, y, width: right - x, height: bottom - y } });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      return data.filter((red, i) => i % 4 === 0 && red > 2.3 * data[i + 1]).length;
    },
    [...shot],
  );
}

const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    test("a job fails, a lead streams an answer, a panel gathers, and a task is approved at the door", async ({
      page,
      model,
      signedIn,
    }) => {
      const [rest, rebuttals] = [gate(), gate()];
      model.reply = async ({ step }) => {
        if (step === "text") return { text: ANSWER, midway: rest.opened };
        if (step !== "opening") return rebuttals.opened;
        const [stance, position] = POSITIONS[(model.callsFor("opening").length - 1) % 3];
        return { fields: { stance, position } };
      };
      await signedIn(model.env("groq"));
      const spec = { kind: "shell", command: "echo No space left on device; exit 2" };
      const { id } = await call(page, "crons.create", { name: "Backup", team: "infra", spec });
      await enter(page);
      const map = mapOf(page);
      await expect(map).toBeInViewport({ ratio: 1 });
      await expect(map.getByRole("link", { name: "Backup: Not run yet" })).toBeVisible();
      const before = await redPixels(page);

      await call(page, "crons.runNow", { id });
      await expect(map.getByRole("link", { name: "Backup: Failing" })).toBeVisible();
      await expect(page.getByText("Backup failed")).toBeVisible();
      await expect(mark(page, /^SRE/)).toHaveAccessibleName("SRE 1 job failing");
      await expect.poll(() => redPixels(page)).toBeGreaterThan(before + 5);

      if (screen === "desktop") {
        // Along the wall to the chief technology officer by key, and then to SRE by a click on its lead.
        await page.keyboard.press("ArrowUp");
        await page.keyboard.down("d");
        await expect(mark(page, "Talk to Seonhwi Kim")).toBeVisible();
        await page.keyboard.up("d");
        await mark(page, /^Tomas Varga/).click();
      } else {
        await mark(page, "Walk left").tap();
        await mark(page, "Show the whole office").tap();
        await page.touchscreen.tap(...(await pointAt(page, 48, 17)));
        await expect(region(page, "SRE").getByText("No space left on device")).toBeVisible();
        await mark(page, "Talk to Tomas Varga").tap();
      }
      await page.getByLabel("Ask Tomas Varga").fill("What broke?");
      await button(page, "Send").click();
      const chat = page.getByRole("log", { name: "Conversation" });
      await expect(chat).toContainText("The backup failed");
      await expect(chat).not.toContainText("nothing else");
      rest.open();
      await expect(chat).toContainText(ANSWER);
      expect(model.calls.find(({ user }) => user.includes("What broke?")).user).toContain(
        "No space left on device",
      );

      await call(page, "devTasks.create", { title: "Free some space", assignee: "record-team" });
      await call(page, "board.create", { title: "Buy a larger disk?", content: "It is full.", type: "ops" });
      const bubbles = map.locator("[data-stance]");
      await expect(bubbles).toHaveCount(5);
      await expect(map.locator("[data-stance=oppose]").first()).toHaveAccessibleName(
        /: Oppose\. No, it costs too much\.$/,
      );
      const [[left, top], [right, bottom]] = [await pointAt(page, 18, 13), await pointAt(page, 36, 19)];
      const panel = await mark(page, /Debating: Buy a larger disk\?/).all();
      expect(panel).toHaveLength(5);
      for (const panelist of panel) {
        const { x, y } = await panelist.boundingBox();
        expect([x > left && x < right, y > top && y < bottom]).toEqual([true, true]);
      }

      // The machine's load moves by itself.
      const marks = async () => (await map.ariaSnapshot()).replaceAll(/\d+%/g, "%");
      const shown = await marks();
      await page.reload();
      await expect.poll(marks).toEqual(shown);
      await expect(chat).toContainText(ANSWER);

      await mark(page, "1 task waiting for you").click();
      const approve = button(region(page, "At your door"), "Approve");
      await expect(approve).toBeInViewport({ ratio: 1 });
      await approve.click();
      await expect(mark(page, /waiting for you/i)).toHaveCount(0);
    });
  });
}

test("an idle office draws and asks for nothing, PixiJS stays on its page, and the list does without it", async ({
  page,
  signedIn,
}) => {
  const scripts = [];
  page.on("response", (response) => {
    if (response.url().endsWith(".js")) scripts.push(response.text().catch(() => ""));
  });
  const hasPixi = async () => (await Promise.all(scripts)).some((text) => text.includes("PixiJS"));
  await signedIn();
  await call(page, "devTasks.create", { title: "Print flyers", assignee: "brand-team" });
  expect(await hasPixi()).toBe(false);
  await enter(page);
  expect(await hasPixi()).toBe(true);
  await expect(page.getByRole("group", { name: "The machine and its jobs" })).toContainText(/CPU\s*\d+%/);

  const requests = [];
  await mark(page, /^Haru Sato.*Waiting for you: Print flyers/).click();
  await expect(button(region(page, "At your door"), "Approve")).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  page.on("request", (request) => requests.push(request.url()));
  const frames = await page.evaluate(async () => {
    let asked = 0;
    const ask = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) => (asked++, ask(callback));
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return asked;
  });
  // One for a new reading of the load, and one for a tick of the clock.
  expect(frames).toBeLessThanOrEqual(2);
  expect(requests).toEqual([]);

  const canvas = await page.locator("canvas").elementHandle();
  await page.getByRole("link", { name: "Board", exact: true }).click();
  await expect.poll(() => canvas.evaluate((gone) => gone.getContext("webgl2").isContextLost())).toBe(true);
  await enter(page);
  await expect(mark(page, /^Tomas Varga/)).toBeVisible();

  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await expect(page.getByText(/could not draw the map/)).toBeVisible();
  await expect(region(page, "Marketing")).toContainText("Waiting for you: Print flyers");
  await button(region(page, "Finance"), "Talk to Gideon Marsh").press("Enter");
  await expect(page.getByText(/^Chat needs a model/)).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(button(region(page, "Finance"), "Talk to Gideon Marsh")).toBeFocused();
  await button(page, "Print flyers").press("Enter");
  await expect(region(page, "At your door")).toBeFocused();
  await button(page, "Reject").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "Approve")).toBeVisible();
});
