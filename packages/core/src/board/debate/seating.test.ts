import fc from "fast-check";
import { expect, it } from "vitest";
import { FOUNDERS } from "../../agents/founders.ts";
import { personaInput } from "../../agents/persona.ts";
import { canSit } from "../../agents/roster.ts";
import { TEMPLATES } from "../../agents/templates.ts";
import { choosePanel } from "./seating.ts";

const ROSTER = FOUNDERS.map(({ id, persona }) => ({ id, ...persona }));
const hall = { candidates: ROSTER.filter(canSit), merits: new Map() };

const ids = (title, field, extra = {}) =>
  choosePanel(hall, { title, content: "", tags: [], author: "owner", ...extra }, field, 5).map(
    ({ id }) => id,
  );

it("has 23 agents in 8 teams, each with a name and a lens of its own", () => {
  expect(new Set(ROSTER.map(({ id }) => id)).size).toBe(23);
  expect(new Set(ROSTER.map(({ name }) => name)).size).toBe(23);
  expect(new Set(ROSTER.flatMap(({ team }) => team ?? [])).size).toBe(8);
  expect(new Set(ROSTER.map(({ brief }) => brief)).size).toBe(23);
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
      const panel = choosePanel(hall, { title, content: title, tags: [], author }, field, size);
      expect(new Set(panel.map(({ id }) => id)).size).toBe(size);
      expect(panel.filter((agent) => agent.sceptic)).toHaveLength(1);
      expect(panel.map(({ id }) => id)).not.toContain(author);
    }),
    { seed: 2, numRuns: 200 },
  );
});

it("has founders and templates that the owner could save unchanged", () => {
  for (const persona of [...FOUNDERS.map(({ persona }) => persona), ...TEMPLATES])
    expect(personaInput.parse(persona)).toEqual(persona);
});

it("lets a record decide between lenses that fit, and never outweigh the title", () => {
  const seated = (title, merits) =>
    choosePanel(
      { ...hall, merits: new Map(Object.entries(merits)) },
      { title, content: "", tags: [], author: "owner" },
      "strategy",
      3,
    ).map(({ id }) => id);
  expect(seated("Something", {})).toEqual(["lee-jihwan", "brand-lead", "finance-team"]);
  expect(seated("Something", { "lee-jihwan": -0.1, "trend-team": 0.1 })).toEqual([
    "trend-team",
    "brand-lead",
    "finance-team",
  ]);
  expect(seated("Our pricing", { "trend-team": 1 })[0]).toBe("finance-lead");
});

it.each([
  ["no sceptic", ({ sceptic }) => !sceptic],
  ["only sceptics", ({ sceptic }) => sceptic],
])("still fills one sceptic's seat when %s remain", (_, remains) => {
  const post = { title: "Something", content: "", tags: [], author: "owner" };
  const panel = choosePanel({ ...hall, candidates: hall.candidates.filter(remains) }, post, "tech", 4);
  expect(panel.map(({ sceptic }) => sceptic)).toEqual([false, false, false, true]);
});
