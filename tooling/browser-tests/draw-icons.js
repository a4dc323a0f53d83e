// Draws the app's PNG icons from its logo. Run it after changing apps/web/app/icon.svg.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchOptions } from "@jarvis/bench/browser";
import { chromium } from "@playwright/test";

const inWebApp = (name) => fileURLToPath(new URL(`../../apps/web/${name}`, import.meta.url));
const logo = readFileSync(inWebApp("app/icon.svg"), "utf8");
// The system cuts these to its own shape, which spares only a circle of 80% in the middle.
const filled = logo
  .replace('viewBox="0 0 32 32"', 'viewBox="-2 -2 36 36"')
  .replace('width="32" height="32" rx="8"', 'x="-2" y="-2" width="36" height="36"');
// Android uses only the outline of a notification's badge.
const outline = logo.replace('viewBox="0 0 32 32"', 'viewBox="3 3 26 26"').replace(/<rect[^>]*>/, "");

const browser = await chromium.launch(launchOptions);
for (const [name, size, svg] of [
  ["public/icons/192.png", 192, logo],
  ["public/icons/512.png", 512, logo],
  ["public/icons/maskable.png", 512, filled],
  ["public/icons/badge.png", 96, outline],
  ["app/apple-icon.png", 180, filled],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; line-height: 0">${svg}`);
  await page.screenshot({ path: inWebApp(name), omitBackground: true });
}
await browser.close();
