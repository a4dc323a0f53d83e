import { readdirSync } from "node:fs";
import { tempDir } from "@jarvis/test-kit";
import { ADDRESSES, loadSample, MISSING } from "./addresses.js";
import { accessibilityFaults, call, expect, PASSWORD, signIn, test } from "./fixtures.js";

/** A pattern for the addresses to see in every look. Without it, the looks take turns over all of them. */
const { EVERY_LOOK } = process.env;

const PHONE = 390;
const LOOKS = [
  { width: PHONE, colorScheme: "dark" },
  { width: 1440, colorScheme: "light" },
  { width: PHONE, colorScheme: "light" },
  { width: 1440, colorScheme: "dark" },
];
const LOCALES = ["en", "ko"];

test.setTimeout(EVERY_LOOK ? 0 : 300_000);

test("every route of the web app has its addresses", () => {
  const routes = readdirSync(new URL("../../apps/web/app", import.meta.url), { recursive: true })
    .filter((file) => file.endsWith("page.tsx"))
    .map((file) => `/${file.replace(/\(\w+\)\//, "").replace(/\/?page\.tsx$/, "")}`);
  expect(Object.keys(ADDRESSES).sort()).toEqual(routes.sort());
});

test("every page of an empty company is accessible, quiet and no wider than the screen", async ({
  page,
  launch,
}) => {
  const server = launch();
  const [url, link] = [await server.url(), new URL(await server.printed(/(\S+\/setup\S+)\n/))];
  const walk = await walker(page, url, "empty", 1);
  await walk(["/login", link.pathname + link.search]);

  const profile = { ownerName: "Ada", company: "", timeZone: "UTC" };
  await call(page, "access.setUp", { ...profile, token: link.searchParams.get("token"), password: PASSWORD });
  await page.context().clearCookies();
  await page.goto(url);
  await signIn(page);
  await page.waitForURL(url);
  await walk([...addresses({}), `/${MISSING}`]);
});

test("every page of the sample company is accessible, quiet and no wider than the screen", async ({
  page,
  defer,
  signedIn,
}) => {
  const { url } = await signedIn();
  const ids = await loadSample(page, tempDir(defer));
  const walk = await walker(page, url, "sample", 2);
  await walk(addresses(ids));
});

function addresses(ids) {
  return Object.values(ADDRESSES).flatMap((of) => of(ids).filter(Boolean));
}

/** Loads a page once for each language, and changes its width and theme in place. */
async function walker(page, url, company, looksEach) {
  const devtools = await page.context().newCDPSession(page);
  const loading = new Set();
  page.on("request", (request) => request.resourceType() !== "eventsource" && loading.add(request));
  page.on("requestfinished", (request) => loading.delete(request));
  page.on("requestfailed", (request) => loading.delete(request));
  // The context's own watch lets a refused request pass. Here only asking for what is missing may be refused.
  const errors = [];
  page.on("console", (message) => {
    if (message.type() === "error" && !page.url().includes(MISSING))
      errors.push(`${message.text()} (${message.location().url})`);
  });

  async function open(address, locale) {
    await page.context().addCookies([{ url, name: "jarvis-locale", value: locale }]);
    await page.goto(url + address, { waitUntil: "commit" });
    loading.clear();
    await page.waitForLoadState();
    await expect(page.locator("html")).toHaveAttribute("lang", locale);
    await page.getByRole("heading").first().waitFor({ timeout: 15_000 });
    const placeholders = page.getByRole("status", { name: /^(Loading|불러오는 중)$/ });
    await expect.poll(async () => (await placeholders.count()) + loading.size, { intervals: [50] }).toBe(0);
  }

  async function check(address, locale, { width, colorScheme }) {
    const name = `${company} ${address} ${locale} ${width} ${colorScheme}`;
    await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: width === PHONE });
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    expect.soft(await accessibilityFaults(page, { evenMild: Boolean(EVERY_LOOK) }), name).toEqual([]);
    expect.soft(errors.splice(0), name).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
      .toBeLessThanOrEqual(width);
    if (width === PHONE) expect.soft(await page.evaluate(fieldsThatZoom), name).toEqual([]);
    if (EVERY_LOOK) {
      const path = test.info().outputPath(`${name.replace(/\W+/g, "-")}.png`);
      // A tall window, since a shot of the full page loses the touch screen.
      await page.setViewportSize({
        width,
        height: await page.evaluate(() => document.documentElement.scrollHeight),
      });
      await page.screenshot({ path });
    }
  }

  return async (list) => {
    for (const [i, address] of list.entries()) {
      if (EVERY_LOOK && !new RegExp(EVERY_LOOK).test(address)) continue;
      // The language changes once the looks have gone round, so that each meets each.
      const locales = EVERY_LOOK ? LOCALES : [LOCALES[Math.floor((i * looksEach) / LOOKS.length) % 2]];
      const first = (i * looksEach) % LOOKS.length;
      for (const locale of locales) {
        await open(address, locale);
        for (const look of EVERY_LOOK ? LOOKS : LOOKS.slice(first, first + looksEach))
          await check(address, locale, look);
      }
    }
  };
}

/** iOS zooms in on a field whose text is under 16 px. */
function fieldsThatZoom() {
  return [...document.querySelectorAll("input, select, textarea, [contenteditable=true]")]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => field.outerHTML);
}
