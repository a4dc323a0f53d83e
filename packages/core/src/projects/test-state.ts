// A project's latest "Test agent", as it is stored in `Project.test`.
import type { Project } from "@jarvis/db";
import { z } from "zod";

const testStepName = z.enum(["sandbox", "setup", "checks", "agent", "reviewer"]);

const testStep = z.object({
  name: testStepName,
  state: z.enum(["waiting", "running", "passed", "failed", "skipped"]),
  /** Markdown, which may be empty. */
  detail: z.string(),
});
export type TestStep = z.output<typeof testStep>;

const shown = z.object({
  running: z.boolean(),
  /** When it was asked for, and once it is over, when it ended. */
  at: z.string(),
  steps: z.array(testStep),
});

const storedTest = shown.extend({ id: z.string(), revision: z.int() });
export type StoredTest = z.output<typeof storedTest>;

export const testView = shown.extend({
  /** The project has been edited since. */
  outdated: z.boolean(),
});

export function testOf({ test }: Project): StoredTest | null {
  return storedTest.nullable().parse(test);
}

export function viewTest(project: Project): z.output<typeof testView> | null {
  const test = testOf(project);
  return test && testView.parse({ ...test, outdated: test.revision !== project.revision });
}

export function waitingSteps(): TestStep[] {
  return testStepName.options.map((name) => ({ name, state: "waiting", detail: "" }));
}
