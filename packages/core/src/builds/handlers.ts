import { Repository } from "../git/repository.ts";
import { handleJob, type JobHandler } from "../jobs/define.ts";
import { admitJob, cleanUpJob } from "../tasks/built-here.ts";
import { write } from "../write.ts";
import { commentaryHandler } from "./commentary.ts";
import { admit } from "./queue.ts";
import { stepHandler } from "./step-job.ts";
import { testHandler } from "./trial-job.ts";
import { wakeHandler } from "./wake.ts";
import { buildFolder, removeFolder } from "./workspace.ts";

const admitHandler = handleJob(admitJob, { run: (ctx) => write(ctx, admit) });

const cleanUpHandler = handleJob(cleanUpJob, {
  async run(ctx, { buildId, branch }) {
    await removeFolder(buildFolder(ctx.env.DATA_DIR, buildId));
    if (branch) await new Repository(branch.repository).dropBranch(branch.name, branch.adopted);
  },
});

export const BUILD_HANDLERS: JobHandler[] = [
  admitHandler,
  stepHandler,
  wakeHandler,
  cleanUpHandler,
  commentaryHandler,
  testHandler,
];
