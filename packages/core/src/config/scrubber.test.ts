import { expect, it } from "vitest";
import { Scrubber } from "./scrubber.ts";

const scrub = (text) => new Scrubber().scrub(text);

it.each([
  [`key gsk_${"x".repeat(40)}.`, "key [secret]."],
  [`AKIA${"A".repeat(16)}`, "[secret]"],
  ["Incorrect API key: sk-proj-************wxyz.", "Incorrect API key: [secret]."],
  ["postgres://app:hunter2@db/main", "postgres://app:[secret]@db/main"],
  ['STRIPE_SECRET="abcd1234efgh"', 'STRIPE_SECRET="[secret]"'],
  [`Authorization: Bearer ${"t".repeat(30)}`, "Authorization: Bearer [secret]"],
  ["a\n-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----\nb", "a\n[secret]\nb"],
])("scrubs %j", (text, scrubbed) => {
  expect(scrub(text)).toBe(scrubbed);
});

it.each([
  "A risk-based-approach-to-everything-we-do",
  "See http://localhost:3000/a@b",
  "The key: keep it simple",
])("leaves %j alone", (text) => {
  expect(scrub(text)).toBe(text);
});
