import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:https";
import { button, expect, PASSWORD, region, signIn, test, writePost } from "./fixtures.js";

// Chromium takes no service worker from a certificate that it does not trust.
test.use({ ignoreHTTPSErrors: true, serviceWorkers: "block" });

test("signing in, writing and following live all work behind a TLS proxy", async ({
  page,
  launch,
  defer,
}) => {
  const pem = execFileSync(
    "openssl",
    "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=127.0.0.1".split(" "),
    { stdio: "pipe" },
  );
  let port;
  // Like nginx by default, it replaces the Host header.
  const proxy = createServer({ key: pem, cert: pem }, (req, res) => {
    const headers = { ...req.headers, host: `127.0.0.1:${port}` };
    const upstream = request(
      { host: "127.0.0.1", port, path: req.url, method: req.method, headers },
      (reply) => reply.pipe(res.writeHead(reply.statusCode, reply.headers)),
    );
    req.pipe(upstream.on("error", () => res.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  defer(() => proxy.close().closeAllConnections());
  const PUBLIC_URL = `https://127.0.0.1:${proxy.address().port}`;
  port = await launch({ PUBLIC_URL, VIEWER_PASSWORD: PASSWORD }).printed(/listening on \S+:(\d+)/);

  await page.goto(`${PUBLIC_URL}/dev-tasks`);
  await signIn(page, "wrong");
  await expect(page.getByText("That is not the password.")).toBeVisible();
  await signIn(page);
  await expect(page).toHaveURL(`${PUBLIC_URL}/dev-tasks`);
  await expect(page.getByText("Live", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "Board", exact: true }).click();
  await writePost(page, "Through the proxy", "Text");

  await button(page, "Sign out").click();
  await expect(button(page, "Sign in")).toBeVisible();
  await page.goto(`${PUBLIC_URL}/login?next=//elsewhere.invalid/`);
  await signIn(page);
  await expect(page).toHaveURL(`${PUBLIC_URL}/`);
});

test("changing the password signs the other browser out at once", async ({ page, browser, launch }) => {
  const server = launch();
  const [url, link] = [await server.url(), await server.printed(/(\S+\/setup\S+)\n/)];
  await page.goto(url);
  await expect(page.getByText("has not been set up yet")).toBeVisible();
  await page.goto(link);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Continue").click();
  await button(page, "Skip for now").click();

  const other = await browser.newPage();
  await other.goto(link);
  await other.getByRole("link", { name: "Sign in" }).click();
  await signIn(other);
  await expect(other.getByText("Live", { exact: true })).toBeVisible();

  await page.goto(`${url}/settings`);
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("a new password");
  await button(page, "Change password").click();
  await expect(other).toHaveURL(/\/login/);
  await page.reload();
  await expect(region(page, "Password")).toBeVisible();
  await other.close();
});
