import { DateTime } from "luxon";
import { z } from "zod";
import { iso } from "../clock.ts";
import type { Context } from "../context.ts";
import { idInput } from "../limits.ts";
import { pageInput, pageOf, toPage } from "../page.ts";
import { readSettings } from "../settings/settings.ts";
import { eventArea, storedEvent } from "./types.ts";

export const listEventsInput = pageInput.extend({
  area: eventArea.optional(),
  actor: idInput.optional(),
  subject: idInput.optional(),
  /** The first day to include, in the owner's time zone. */
  since: z.iso.date().optional(),
});
export const eventPage = pageOf(storedEvent);

export async function listEvents(
  ctx: Context,
  { area, actor, subject, since, cursor, limit }: z.output<typeof listEventsInput>,
): Promise<z.output<typeof eventPage>> {
  const rows = await ctx.db.event.findMany({
    where: {
      // Runs would bury everything else, so they are listed only when asked for.
      area: area ?? (subject ? undefined : { not: "cron_run" }),
      actor,
      subject,
      id: { lt: cursor ?? undefined },
      at: {
        gte: since && iso(DateTime.fromISO(since, { zone: (await readSettings(ctx)).timeZone }).toMillis()),
      },
    },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const { items, nextCursor } = toPage(rows, limit, (row) => row.id);
  return { items: items.map((row) => storedEvent.parse(row)), nextCursor };
}
