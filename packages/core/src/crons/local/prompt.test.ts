import { expect, it, onTestFinished } from "vitest";
import { fire } from "../../agents/employment.ts";
import { HOUR } from "../../clock.ts";
import { TestMemory } from "../../memory/testing/index.ts";
import { updateSettings } from "../../settings/settings.ts";
import { TestCompany } from "../../testing/index.ts";
import { addJob, runsOf, runToEnd } from "../testing/index.ts";

const ASK = { kind: "prompt", agentId: "finance-lead", prompt: "What do these figures say?" };

it("gives the agent what its dependency printed, and posts the answer once, as a note", async () => {
  const company = await TestCompany.start(onTestFinished);
  company.model.reply = () => ({ text: "Sales are up.\n\nKeep going." });
  new TestMemory(company).write("- Summer is slow");
  const figures = await addJob(company, {
    schedule: "hourly",
    spec: { command: "echo sales 42, password: hunter22" },
  });
  const id = await addJob(company, { name: "Briefing", spec: { ...ASK, post: true, dependsOn: [figures] } });
  await company.pass(HOUR);

  expect(await runsOf(company, id)).toMatchObject([{ status: "success", message: "Sales are up." }]);
  expect(company.model.calls).toHaveLength(1);
  expect(company.model.calls[0].system).toContain("Summer is slow");
  expect(company.model.calls[0].user).toContain("sales 42, password: [secret]");
  expect(await company.system.db.post.findMany()).toMatchObject([
    {
      title: "Briefing, 2027-03-02",
      type: "note",
      author: "finance-lead",
      content: "Sales are up.\n\nKeep going.",
    },
  ]);
  expect(await company.system.db.modelCall.findMany()).toMatchObject([{ purpose: "job", state: "settled" }]);
});

it("fails with the reason when there is no model, no room under the cap, or no agent", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const id = await addJob(company, { spec: ASK });
  expect(await runToEnd(company, id)).toMatchObject({
    status: "failed",
    cause: "model",
    message: "no model",
  });

  await company.restart(company.model.env("groq"));
  await updateSettings(company.owner, { dailyCapUsd: 0 });
  expect(await runToEnd(company, id)).toMatchObject({
    cause: "model",
    message: expect.stringContaining("cap"),
  });

  await fire(company.owner, { id: "finance-lead", reason: "" });
  expect(await runToEnd(company, id)).toMatchObject({
    cause: "start",
    message: expect.stringContaining("finance-lead"),
  });
  await expect(addJob(company, { spec: ASK })).rejects.toMatchObject({ code: "agent_not_found" });
  expect(company.model.calls).toEqual([]);
});
