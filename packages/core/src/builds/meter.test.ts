import { expect, it, onTestFinished } from "vitest";
import { TestCompany } from "../testing/index.ts";
import { write } from "../write.ts";
import { Meter, readBuildBudget } from "./meter.ts";

it("counts a cost once, after a save that failed and in two saves that share a commit", async () => {
  const { system } = await TestCompany.start(onTestFinished);
  const config = { maxMinutes: 10, maxCostUsd: 100 };
  const meter = new Meter(system, config, { activeMs: 0, costUsd: 0 }, new AbortController().signal);
  onTestFinished(() => meter.stop());
  const save = () => write(system, (w) => meter.record(w));
  meter.count({ costUsd: 15, tokens: 1 });

  const failed = write(system, (w) => meter.record(w).then(() => Promise.reject(new Error("No"))));
  await expect(failed).rejects.toThrow("No");
  await Promise.all([save(), save()]);

  expect(await readBuildBudget(system)).toEqual({ spentUsd: 15, budgetUsd: 20 });
  expect(meter.signal.aborted).toBe(false);
});
