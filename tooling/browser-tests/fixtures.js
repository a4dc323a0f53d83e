import { fileURLToPath } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { ModelServer, ServerProcess, tempDir } from "@jarvis/test-kit";
import { test as base, expect } from "@playwright/test";

export { expect };

export const PASSWORD = "correct horse";
export const AGENT_KEY = "agent-key-for-tests";
export const BUILT_SERVER = fileURLToPath(new URL("../../apps/server/dist/main.js", import.meta.url));

export const test = base.extend({
  // Playwright reads a fixture's dependencies from this pattern.
  // eslint-disable-next-line no-empty-pattern
  async defer({}, use) {
    const cleanUps = [];
    await use((cleanUp) => cleanUps.unshift(cleanUp));
    for (const cleanUp of cleanUps) await cleanUp();
  },

  model: async ({ defer }, use) => use(await ModelServer.start(defer)),

  /** Starts the production build on this test's own data folder. Hosted providers lead to the model server. */
  async launch({ defer, model }, use) {
    const fixed = {
      DATA_DIR: tempDir(defer),
      GROQ_BASE_URL: model.baseUrl("groq"),
      ANTHROPIC_BASE_URL: model.baseUrl("anthropic"),
    };
    await use((env = {}) => new ServerProcess(defer, [BUILT_SERVER, "start"], { ...fixed, ...env }));
  },

  /** Starts it past the set-up, and signs the page in. */
  async signedIn({ launch, page }, use) {
    await use(async (env = {}) => {
      const server = launch({ VIEWER_PASSWORD: PASSWORD, AGENT_API_KEY: AGENT_KEY, ...env });
      const url = await server.url();
      await page.goto(url);
      await signIn(page);
      await expect(page.getByText("Live", { exact: true })).toBeVisible();
      return { server, url };
    });
  },

  context: ({ context }, use) => useWatched(context, use),
});

/** Every test fails on an uncaught error, a breach of the content policy, or a request to another host. */
export async function useWatched(context, use) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
      faults.push(message.text());
  });
  context.on("request", (request) => {
    if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(`Requested ${request.url()}`);
  });
  await use(context);
  expect(faults).toEqual([]);
}

export async function signIn(page, password = PASSWORD) {
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

export async function writePost(page, title, details) {
  await page.getByRole("button", { name: "New post" }).click();
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Details").fill(details);
  await page.getByRole("button", { name: "Post", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1, name: title })).toBeVisible();
}

export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Calls a mutation as the signed-in owner, to set a scene. */
export async function call(page, path, input = {}) {
  const reply = await page.request.post(new URL(`/api/trpc/${path}`, page.url()).href, { data: input });
  const { result, error } = await reply.json();
  expect(error).toBeUndefined();
  return result.data;
}

/** The serious faults that axe finds on the page as it is. */
export async function accessibilityFaults(page, { evenMild = false } = {}) {
  // Every rule runs on every element. Describing those that pass would take longer than checking them.
  // The legacy mode spares a second tab, which is only needed for frames from other hosts.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const faults = violations.filter(({ impact }) => evenMild || ["serious", "critical"].includes(impact));
  return faults.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${page.url()} ${id}: ${html}`));
}

export async function choose(scope, menu, item) {
  await button(scope, menu).click();
  await (scope.page?.() ?? scope).getByRole("menuitem", { name: item, exact: true }).click();
}

/** For a box that shows what is being saved, a moment after the click. `check()` would look too soon. */
export async function tickAndSave(box) {
  await box.click();
  await expect(box).toBeChecked();
}
