// A login expires, and its device then hears nothing. So that this is no surprise, it is told shortly before.
import { z } from "zod";
import { HOUR, later } from "../../clock.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { enqueue } from "../../jobs/queue.ts";
import { type Write, write } from "../../write.ts";
import { channelSubject } from "../load.ts";

const loginEndJob: JobKind<{ id: string; expiresAt: string }> = {
  name: "notice.login_end",
  payload: z.object({ id: z.string(), expiresAt: z.string() }),
};

/** The job names the login by its end, since jobs are exported and a login's id is not. */
export async function warnOfLoginEnd(w: Write, id: string, loginId: string): Promise<void> {
  const { expiresAt } = await w.db.login.findUniqueOrThrow({ where: { id: loginId } });
  await enqueue(w, loginEndJob, {
    ...{ key: `login-end:${id}:${expiresAt}`, subject: channelSubject(id) },
    ...{ payload: { id, expiresAt }, dueAt: later(expiresAt, -HOUR) },
  });
}

export const loginEndHandler: JobHandler = handleJob(loginEndJob, {
  run: (ctx, { id, expiresAt }) =>
    write(ctx, async (w) => {
      const device = await w.db.channel.findFirst({ where: { id, login: { expiresAt } } });
      if (device && expiresAt > w.now)
        w.emit("notice.login_ending", channelSubject(id), { title: device.name, channelId: id });
    }),
});
