// What a page costs the browser. Each measure starts a Chromium of its own, so that its cache is empty.
import { setTimeout } from "node:timers/promises";
import { signInOverHttp } from "@jarvis/test-kit";
import { type Browser, chromium, type LaunchOptions, type Page, type Request } from "playwright-core";
import which from "which";

/** With no request for this long, a page has loaded. */
const QUIET_MS = 1000;
const LOAD_LIMIT_MS = 60_000;

// The shell is Chromium without a browser's own interface, which takes a second to build for each test.
// With none of these on the PATH, Playwright uses the shell that it has downloaded.
const find = (...names: string[]): string | undefined =>
  names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
export const wholeBrowser = find("chromium", "chromium-browser", "google-chrome");

export const launchOptions: LaunchOptions = {
  executablePath: find("chromium-headless-shell") ?? wholeBrowser,
  args: ["--disable-quic"],
};

interface Visit {
  browser: Browser;
  /** All so far, a service worker's among them. */
  requests: Request[];
}

/** Opens a page as the owner, and measures once it has loaded. Nothing is pressed or pointed at. */
async function visit<T>(
  address: URL,
  password: string,
  extraHTTPHeaders: Record<string, string>,
  measure: (visit: Visit) => Promise<T>,
): Promise<T> {
  const { cookie } = await signInOverHttp(address.origin, password);
  const browser = await chromium.launch(launchOptions);
  try {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, extraHTTPHeaders });
    await context.addCookies(
      cookie.split("; ").map((pair) => {
        const [name = "", value = ""] = pair.split("=");
        return { name, value, url: address.origin };
      }),
    );
    const requests: Request[] = [];
    context.on("request", (request) => requests.push(request));
    const page = await context.newPage();
    await page.goto(address.href);
    await page.getByText("Live", { exact: true }).waitFor();
    await untilQuiet(page, requests);
    return await measure({ browser, requests });
  } finally {
    await browser.close();
  }
}

async function untilQuiet(page: Page, requests: Request[]): Promise<void> {
  const limit = Date.now() + LOAD_LIMIT_MS;
  for (let seen = 0; seen < requests.length;) {
    if (Date.now() > limit) throw new Error(`${page.url()} keeps asking: ${requests.at(-1)?.url() ?? ""}`);
    seen = requests.length;
    await Promise.all(requests.filter(isNoStream).map((request) => request.response()));
    await page.locator("[aria-busy=true], [aria-label=Loading]").first().waitFor({ state: "detached" });
    await setTimeout(QUIET_MS);
  }
}

function isNoStream(request: Request): boolean {
  return request.resourceType() !== "eventsource";
}

/**
 * The bytes of JavaScript that `/` transfers, headers included. Browsers accept Brotli only on https and on this
 * machine, and `gzip` is what the others get.
 */
export function scriptBytes(url: string, password: string, encoding?: "gzip"): Promise<number> {
  const headers: Record<string, string> = encoding ? { "accept-encoding": encoding } : {};
  return visit(new URL("/", url), password, headers, async ({ requests }) => {
    let bytes = 0;
    for (const request of requests.filter(isNoStream)) {
      // By its type and not by how it was asked for, so that a prefetch counts.
      if (!(await request.response())?.headers()["content-type"]?.includes("javascript")) continue;
      const { responseHeadersSize, responseBodySize } = await request.sizes();
      bytes += responseHeadersSize + responseBodySize;
    }
    return bytes;
  });
}

export interface IdleCost {
  /** Of one core, for all of Chromium's processes together. */
  percent: number;
  /** The addresses that were asked for meanwhile. */
  requests: string[];
}

/** What a loaded page costs while it is left alone. Chromium tidies up after a load, so that is waited out first. */
export function idleCost(
  url: string,
  password: string,
  path: string,
  { seconds = 60, settleSeconds = 15 }: { seconds?: number; settleSeconds?: number } = {},
): Promise<IdleCost> {
  return visit(new URL(path, url), password, {}, async ({ browser, requests }) => {
    const session = await browser.newBrowserCDPSession();
    const cpuSeconds = async (): Promise<number> =>
      (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce(
        (sum, { cpuTime }) => sum + cpuTime,
        0,
      );
    const loaded = requests.length;
    await setTimeout(settleSeconds * 1000);
    const before = await cpuSeconds();
    await setTimeout(seconds * 1000);
    return {
      percent: (100 * ((await cpuSeconds()) - before)) / seconds,
      requests: requests.slice(loaded).map((request) => request.url()),
    };
  });
}
