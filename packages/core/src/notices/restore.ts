// A restore must not bring back a channel, an address or a paired user that the owner has since done away with.
import { z } from "zod";
import { cancelJobs } from "../jobs/queue.ts";
import type { Salvage } from "../sql.ts";
import type { Write } from "../write.ts";
import { HEALTHY } from "./fault.ts";
import { channelSubject } from "./load.ts";
import { UNPAIRED } from "./telegram/pair.ts";

const text = z.string().nullable();
const currentRow = z.object({
  id: z.string(),
  sealedTarget: z.string(),
  chatId: text,
  userId: text,
  userName: text,
});

export interface KnownChannels {
  current: z.output<typeof currentRow>[];
  /** Their subjects. */
  removed: string[];
}

export function readKnownChannels(salvage: Salvage): KnownChannels {
  const removals = "SELECT subject FROM Event WHERE area = 'notice' AND type = 'notice.channel_removed'";
  return {
    current: salvage("SELECT id, sealedTarget, chatId, userId, userName FROM Channel", currentRow),
    removed: salvage(removals, z.object({ subject: z.string() })).map(({ subject }) => subject),
  };
}

/** What the backup had still to tell has been told since, and is dropped. */
export async function keepChannels(w: Write, known: KnownChannels): Promise<void> {
  await w.db.notice.deleteMany();
  for (const { id } of await w.db.channel.findMany()) {
    await cancelJobs(w, channelSubject(id));
    const current = known.current.find((row) => row.id === id);
    if (!current && known.removed.includes(channelSubject(id))) await w.db.channel.delete({ where: { id } });
    else
      await w.db.channel.update({
        where: { id },
        data: { jobKey: null, ...(current && { ...UNPAIRED, ...HEALTHY, ...current }) },
      });
  }
}
