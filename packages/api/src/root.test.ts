import { TestCompany } from "@jarvis/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { appRouter, createCaller } from "./root.ts";

const PUBLIC = ["access.setUp", "access.status"];
const FOR_KEYS = [
  "agents.list",
  "board.comment",
  "board.create",
  "board.feed",
  "board.get",
  "board.react",
  "board.search",
  "devTasks.list",
  "devTasks.mostUrgent",
  "devTasks.search",
  "live.events",
  "polls.answer",
  "polls.create",
  "scoring.vote",
];
const ALL = Object.keys(appRouter._def.procedures);

/** The procedures that get past the access check, whatever they then make of a bad input. */
async function reachable(ctx) {
  const caller = createCaller(ctx);
  const outcomes = await Promise.all(
    ALL.map(async (path) => {
      const [router, name] = path.split(".");
      const code = await caller[router][name]("bad input").then(
        () => "OK",
        (error) => error.code,
      );
      return ["UNAUTHORIZED", "FORBIDDEN"].includes(code) ? [] : [path];
    }),
  );
  return outcomes.flat().sort();
}

it("keeps every procedure for the owner, except those listed here", async () => {
  const company = await TestCompany.start(onTestFinished);
  expect(await reachable({ ...company.system, actor: { kind: "anonymous" } })).toEqual(PUBLIC);
  expect(await reachable(company.key)).toEqual([...PUBLIC, ...FOR_KEYS]);
  expect(await reachable(company.owner)).toEqual(ALL.toSorted());
});
