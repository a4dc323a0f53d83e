import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { accessibilityFaults, button, call, expect, region, test } from "./fixtures.js";

const WORKBOOK = fileURLToPath(new URL("expenses.xlsx", import.meta.url));
const INVOICES = `Offene Posten

Rechnungsnr.;Kunde;Datum;Endsumme;Status
7;Müller & <b>Söhne</b>;03.04.2025;1.234,50 €;offen
8;Birke GmbH;05.06.2025;800,00 €;bezahlt
9;Birke GmbH;05.06.2025;ca. 90;offen
Summe;;;2.034,50 €;`;
const ADVICE = {
  title: "Call Müller",
  reason: "They owe €1,234.50.",
  action: "Offer €200 off.",
  risk: "high",
};

async function upload(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Upload a file").click();
  await (await chooser).setFiles(file);
  return page.getByRole("dialog");
}

test("an upload is previewed, corrected and imported, and its recommendation is approved", async ({
  page,
  model,
  signedIn,
}) => {
  const { url } = await signedIn(model.env("groq"));
  model.reply = () => ({ fields: { recommendations: [ADVICE] } });
  await page.goto(`${url}/advisor`);
  await button(page, "Describe the business").click();
  await page.getByLabel("What it does").fill("A joinery.");
  await page.getByLabel("Currency").selectOption("EUR");
  await button(page, "Save").click();

  const dialog = await upload(page, {
    name: "posten.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(INVOICES),
  });
  await expect(dialog).toContainText("No column was found for: Amount");
  await dialog.getByLabel("Endsumme").selectOption("Amount");
  await expect(dialog).toContainText("Line 4 has “03.04.2025”");
  await expect(button(dialog, "Import")).toBeDisabled();
  await dialog.getByLabel("Day, month, year").check();
  await expect(dialog).toContainText("€2,034.50 in all, of which €800.00 is paid");
  await expect(dialog).toContainText("Line 6: Amount “ca. 90” is not an amount.");
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialog.getByLabel("Import without that row").check();
  await button(dialog, "Import").click();
  await expect(region(page, "Largest debtors")).toContainText("Müller & <b>Söhne</b>");

  await button(await upload(page, WORKBOOK), "Import").click();
  await expect(region(page, "Spend by category")).toContainText("€1,450.75");

  await button(page, "Get recommendations").click();
  const advice = region(page, "Recommendations");
  await expect(advice.getByText("Not in your data: €200", { exact: true })).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("link", { name: "Board", exact: true }).click();
  await expect(region(page, "Needs you")).toContainText("1 recommendation to approve or reject.");
  await region(page, "Needs you").getByRole("link", { name: "Review" }).click();
  await button(advice, "Approve").click();
  await advice.getByText("Decided", { exact: true }).click();
  await expect(advice.getByRole("listitem")).toContainText("Approved");
  await page.goto(`${url}/activity`);
  await expect(page.getByText("approved the recommendation")).toBeVisible();
  expect(model.calls).toHaveLength(1);
});

test("the sample loads and downloads, and gives way to a large file, which shows its progress and is undone", async ({
  page,
  signedIn,
}) => {
  const { url } = await signedIn();
  await call(page, "advisor.saveBusiness", { description: "", currency: "USD" });
  await page.goto(`${url}/advisor`);
  await button(page, "Load a sample business").click();
  await expect(region(page, "Largest debtors")).toContainText("Kestrel Homes");
  await button(page, "Get recommendations").click();
  await expect(page.getByText("Plain rule, no model").first()).toBeVisible();
  const download = page.waitForEvent("download");
  await button(page, "invoices.csv").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/^Invoice number,Customer/);

  // Over the 1 MB that any other request may have.
  const buffer = Buffer.from(
    `Date,Supplier,Amount\n${"2026-01-15,The Timber Yard by the Quay,1.01\n".repeat(30_000)}`,
  );
  await button(await upload(page, { name: "costs.csv", mimeType: "text/csv", buffer }), "Import").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", /^[1-9]/);
  await expect(region(page, "Spend by category")).toContainText("$30,300.00");
  await expect(page.getByText("Kestrel Homes")).toHaveCount(0);

  await button(page, "Undo").click();
  await button(page.getByRole("dialog"), "Undo").click();
  await expect(page.getByText("No invoices or expenses yet")).toBeVisible();
});
