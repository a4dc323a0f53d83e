import type { Cron } from "@jarvis/db";
import type { Write } from "../write.ts";
import { advanceRuns } from "./local/queue.ts";
import { planSlot } from "./local/slot.ts";
import { isSample } from "./sample.ts";
import { expectPing } from "./watch/expect.ts";

/** After a job's timing has changed. A host schedules its own. */
export async function plan(w: Write, cron: Cron): Promise<void> {
  if (isSample(cron)) return;
  if (cron.kind === "ping") await expectPing(w, cron);
  else if (cron.kind !== "host") await planSlot(w, cron);
  await advanceRuns(w);
}
