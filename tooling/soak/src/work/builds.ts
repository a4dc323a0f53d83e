import { setTimeout } from "node:timers/promises";
import { APPROVE, OBEY, type TestRepository } from "@jarvis/core/testing/builds";
import { straggler } from "./straggler.ts";
import { type Scene, unlessRefused, type Work } from "./work.ts";

const AT_ONCE = 3;
const FAILS_EVERY = 8;

/** Each task adds a file that is named after it. Some agents fail until the end, so that a retry has work to do. */
export async function builds({ company, ledger }: Scene, repository: TestRepository): Promise<Work> {
  const mended = repository.door("mended");
  const { id: projectId } = await company.api.projects.add.mutate({
    ...{ name: "Shop", path: repository.path, checks: ["test -s README.md"] },
    agent: { kind: "command", implement: ["sh", "-c", OBEY], review: ["sh", "-c", APPROVE] },
  });

  async function merge(): Promise<void> {
    for (const buildId of company.db.column("SELECT id FROM Build WHERE state = 'parked'"))
      await company.api.builds.merge.mutate({ buildId }).catch(unlessRefused("build_moved_on"));
  }

  return {
    async step() {
      await merge();
      const underWay = company.db.count(
        "DevTask WHERE projectId IS NOT NULL AND status IN ('approved', 'in_progress')",
      );
      if (underWay >= AT_ONCE) return setTimeout(100);
      const condition =
        company.db.count("DevTask WHERE projectId IS NOT NULL") % FAILS_EVERY === 0 ? mended.isOpen : "true";
      const detail = `do: ${straggler(`${repository.path}/.git`)} ${condition} && echo done >"task-$JARVIS_TASK_ID"`;
      await ledger.send("task", (title) =>
        company.api.devTasks.create.mutate({ title, detail, projectId, status: "approved" }),
      );
    },

    async finish() {
      mended.open();
      await merge();
      for (const { id: buildId, state } of (await company.api.inbox.needsYou.query()).builds)
        if (state === "failed") await company.api.builds.retry.mutate({ buildId });
    },
  };
}
