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
  "Options:\n1. SQLite\n- cheap\n- manual\n2. Postgres\n- dear",
  "Options:\n\n1. SQLite\n\nIt is simple.\n\n2. Postgres\n\nThen:\n\n1. Migrate",
  "## Options\n### SQLite\nSimple.\n### Postgres\nRoomy.\n## Steps\n### Migrate",
  "Options:\n• SQLite\n• Postgres",
  "Options:\nSQLite\nPostgres\nWhat do you think?",
  "We are growing. Here are the options I'm considering:\n- SQLite\n- Postgres",
  "We could either:\n- SQLite\n- Postgres",
  "- SQLite\n- Postgres\n\nWhich one should we pick?",
  "Options:\n\n| | SQLite | Postgres |\n|-|-|-|\n| Price | 0 | 60 |\n| Support | no | yes |",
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
  "Options: A) SQLite B) Postgres",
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
  "Our current payment options:\n- Card\n- SEPA\n\nI propose adding PayPal.",
  "## Alternatives\n- Stay on SQLite\n- MySQL",
  "The dialog will offer these options:\n- CSV\n- PDF",
  "Users can choose between:\n- Monthly\n- Annual",
])("takes %j as a plain proposal", (content) => {
  expect(found("Move to Postgres", content)).toEqual([]);
});

it.each([
  ["Should we use Stripe or Paddle?", ["1=Stripe", "2=Paddle"]],
  ["Should I raise prices or wait?", ["1=raise prices", "2=wait"]],
  ["Should we raise prices or not?", []],
  ["Q3 review: budget vs actual", []],
  ["Write a blog post on Notion vs Obsidian", []],
  ["Can we fix the crash on save or load?", []],
])("reads the title %j as %j", (title, options) => {
  expect(found(title, "")).toEqual(options);
});

it("does not take requirements for options, or split an option at its own comma", () => {
  expect(
    found("Which database should we use?", "Requirements:\n- Under $50 a month\n- Daily backups"),
  ).toEqual([]);
  expect(found("Price", "Options: keep $12, which is safe, or raise it")).toEqual([
    "1=keep $12, which is safe",
    "2=raise it",
  ]);
});
