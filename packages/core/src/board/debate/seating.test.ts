import fc from "fast-check";
import { expect, it } from "vitest";
import { ROSTER } from "../../agents/roster-data.ts";
import { PANELISTS } from "../../agents/roster.ts";
import { choosePanel } from "./seating.ts";

const ids = (title, field, extra = {}) =>
  choosePanel({ title, content: "", tags: [], author: "owner", ...extra }, field, 5).map(({ id }) => id);

it("has 23 agents in 8 teams, each with a name and a lens of its own", () => {
  expect(new Set(ROSTER.map(({ id }) => id)).size).toBe(23);
  expect(new Set(ROSTER.map(({ name }) => name)).size).toBe(23);
  expect(new Set(ROSTER.flatMap(({ team }) => team ?? [])).size).toBe(8);
  expect(new Set(PANELISTS.map(({ lens }) => lens.brief)).size).toBe(22);
});

it("seats by the post's type", () => {
  expect(ids("Something", "tech")).toEqual(
    expect.arrayContaining(["kim-seonhwi", "infra-lead", "llm-critic"]),
  );
  expect(ids("Something", "strategy")).toEqual(expect.arrayContaining(["lee-jihwan", "finance-lead"]));
  expect(ids("Something", "risk")).toContain("audit-team");
});

it("seats by what the post is about, in either language", () => {
  expect(ids("Something", "tech")).not.toContain("record-team");
  expect(ids("Restore from backups", "tech")).toContain("record-team");
  expect(ids("백업 삭제", "tech")).toContain("record-team");
  expect(ids("Something", "strategy", { tags: ["privacy", "gdpr"] })).toContain("audit-team");
});

it("always seats the size asked for, with exactly one sceptic and without the author", () => {
  const field = fc.constantFrom("strategy", "tech", "ops", "risk", "review", "general");
  const author = fc.constantFrom(...ROSTER.map(({ id }) => id));
  fc.assert(
    fc.property(fc.lorem(), field, author, fc.integer({ min: 2, max: 9 }), (title, field, author, size) => {
      const panel = choosePanel({ title, content: title, tags: [], author }, field, size);
      expect(new Set(panel).size).toBe(size);
      expect(panel.filter((agent) => agent.sceptic)).toHaveLength(1);
      expect(panel.map(({ id }) => id)).not.toContain(author);
    }),
    { seed: 2, numRuns: 200 },
  );
});
