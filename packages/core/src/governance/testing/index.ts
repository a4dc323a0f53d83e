// For tests only: a company in which any agent can be asked a question, as often as a test likes.
import type { Defer } from "@jarvis/test-kit";
import { nanoid } from "nanoid";
import { z } from "zod";
import { readNeedsYou } from "../../inbox/needs-you.ts";
import { JOB_HANDLERS } from "../../job-handlers.ts";
import { handleJob, type JobKind } from "../../jobs/define.ts";
import { enqueue } from "../../jobs/queue.ts";
import { askForObject } from "../../models/gateway.ts";
import { updateSettings } from "../../settings/settings.ts";
import { type CompanyOptions, TestCompany } from "../../testing/index.ts";
import { write } from "../../write.ts";

const askJob: JobKind<{ agentId: string }> = { name: "ask", payload: z.object({ agentId: z.string() }) };

const askHandler = handleJob(askJob, {
  async run(ctx, { agentId }, run) {
    const prompt = { instructions: agentId, quotes: [], task: "Say something." };
    const question = { purpose: "reply", role: "fast", agentId, answerTokens: 500, prompt } as const;
    await askForObject(ctx, run, question, z.object({ say: z.string() }));
  },
});

export async function startCompany(defer: Defer, options: CompanyOptions = {}): Promise<TestCompany> {
  const handlers = new Map([...JOB_HANDLERS, [askJob.name, askHandler]]);
  const company = await TestCompany.start(defer, { ...options, handlers });
  await updateSettings(company.owner, { timeZone: "UTC" });
  return company;
}

/** All at once. Each is a piece of work of its own, unless `subject` makes them one. The call's `system` is the id. */
export async function ask(
  company: TestCompany,
  agentId: string,
  times: number = 1,
  subject?: string,
): Promise<void> {
  await write(company.system, async (w) => {
    for (let i = 0; i < times; i++)
      await enqueue(w, askJob, {
        key: nanoid(),
        subject: subject ?? `test:${nanoid()}`,
        payload: { agentId },
      });
  });
  await company.idle();
}

/** Those in "Needs you" once the monitors have looked, with their English words. */
export async function alertsOf(company: TestCompany): Promise<object[]> {
  await company.pass(5000);
  return (await readNeedsYou(company.owner)).alerts.map((alert) => ({ ...alert, ...alert.words.en }));
}
