import { StandIn } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { DAY } from "../clock.ts";
import { answer, INIT, request, SESSION } from "../coding-agents/testing/claude-events.ts";
import { readSpend } from "../models/spend.ts";
import { updateSettings } from "../settings/settings.ts";
import { readBuildBudget } from "./meter.ts";
import { TestShop } from "./testing/index.ts";

const A_REQUEST = 0.00252;
/** Three requests, and then it would go on for ever. */
const RUNAWAY = { events: [INIT, ...request([]), ...request([]), ...request([])], after: "sleep 600" };

async function start(project) {
  const cli = new StandIn(onTestFinished, "claude");
  const agent = { kind: "claude", program: cli.file };
  // Unconfined, so that the stand-in can record its calls.
  const shop = await TestShop.start(onTestFinished, {
    project: { agent, allowHosted: true, sandbox: false, ...project },
  });
  return { shop, cli, company: shop.company };
}

it("stops a turn that passes its build's limit, and counts it apart from the board's spend", async () => {
  const { shop, cli, company } = await start({ maxCostUsd: 0.006 });
  cli.plays(RUNAWAY);
  const costUsd = expect.closeTo(3 * A_REQUEST, 6);
  expect(await shop.settled(await shop.approve("Dear", ""))).toMatchObject({
    state: "failed",
    reason: "cost_limit",
    costUsd,
  });
  expect(await readBuildBudget(company.owner)).toEqual({ spentUsd: costUsd, budgetUsd: 20 });
  expect((await readSpend(company.owner)).days.at(-1).costUsd).toBe(0);
});

it("stops a turn that passes the day's budget, and resumes its session the next day", async () => {
  const { shop, cli, company } = await start();
  await updateSettings(company.owner, { dailyBuildUsd: 0.006 });
  cli.plays(
    RUNAWAY,
    { before: "echo 1 > a", events: answer("Done.") },
    { events: answer('{"verdict": "approved"}') },
  );
  const id = await shop.approve("Dear", "");
  expect(await shop.settled(id)).toMatchObject({ state: "waiting", reason: "budget" });
  company.clock.moveTo(company.clock.now() + DAY);
  expect(await shop.settled(id)).toMatchObject({
    reason: "review",
    costUsd: expect.closeTo(5 * A_REQUEST, 6),
  });
  expect(cli.calls.map(({ args }) => args.includes(`--resume=${SESSION}`))).toEqual([false, true, false]);
});
