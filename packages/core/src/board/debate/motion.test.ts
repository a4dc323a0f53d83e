import { expect, it } from "vitest";
import { findOptions } from "./motion.ts";

const found = (title, content) => findOptions(title, content).map(({ id, text }) => `${id}=${text}`);

it.each([
  "Options:\n- SQLite\n- Postgres",
  "Some context.\r\n\r\nOPTIONS:\r\n\r\n* SQLite\r\n\r\n* Postgres\r\n",
  "## Options\n\n1. **SQLite**\n   - simple\n2. **Postgres**\n   - roomy\n\nThanks.",
  "Which should we use?\n1) SQLite\n2) Postgres",
  "I see two options:\n- SQLite\n- Postgres\n\n## Steps\n- Migrate",
  "Options: SQLite, Postgres",
  "Options: SQLite or Postgres.",
  "Option 1: SQLite\nOption 2: Postgres",
  "Options:\n\n| Name |\n|-|\n| SQLite |\n| Postgres |",
  "선택지:\n- SQLite\n- Postgres",
  "1안: SQLite\n2안: Postgres",
])("finds numbered options in %j", (content) => {
  expect(found("Database", content)).toEqual(["1=SQLite", "2=Postgres"]);
});

it.each([
  "- **Option A:** SQLite\n- **Option B:** Postgres",
  "option a - SQLite\n\noption b - Postgres\n\nOption A: is what I lean to",
  "### Option A\nSQLite\n### Option B\nPostgres",
  "Option A: SQLite. Option B: Postgres.",
  "A) SQLite\nB) Postgres\n\nWhich one?",
  "Options:\n- A: SQLite\n- B: Postgres",
])("keeps the post's own letters in %j", (content) => {
  expect(found("Database", content)).toEqual(["A=SQLite", "B=Postgres"]);
});

it("reads the options from the title, or from a list that the title asks about", () => {
  expect(found("Database: SQLite vs. Postgres?", "")).toEqual(["1=SQLite", "2=Postgres"]);
  expect(found("Which database?", "We are outgrowing files.\n\n- SQLite\n- Postgres")).toEqual([
    "1=SQLite",
    "2=Postgres",
  ]);
  expect(found("SQLite or Postgres?", "1. SQLite\n2. Postgres")).toEqual(["1=SQLite", "2=Postgres"]);
});

it.each([
  "Steps:\n1. Export\n2. Import",
  "a) Export\nb) Import",
  "Options:\n- [ ] Export\n- [ ] Import",
  "Alternatives considered:\n- SQLite\n- Files",
  "Rejected options:\n- SQLite\n- Files",
  "We need it for reports, which means:\n- Export\n- Import",
  "Plan A: move in one night.\nPlan B: if that fails, go back.",
  "```\nOptions:\n- a\n- b\n```",
  "Options:\n- Only one",
])("takes %j as a plain proposal", (content) => {
  expect(found("Move to Postgres", content)).toEqual([]);
});
