// How to make one watched job report.
import { z } from "zod";
import type { Context } from "../../context.ts";
import { type cronRef, loadCron } from "../load.ts";
import { refuseSample } from "../sample.ts";
import { pingUrl } from "./address.ts";
import { DEFAULT_SHELL } from "./crontab/read.ts";
import { entryFrom } from "./crontab/source.ts";
import { curlLine, type Wrappable, wrappedLine } from "./crontab/wrap.ts";
import { readPingKey } from "./key.ts";
import { watchSpecOf } from "./watched.ts";

export const pingSetup = z.object({
  url: z.string(),
  /** With the ping key, so it ends when that is replaced. */
  slugUrl: z.string(),
  /** A crontab line, or without a schedule only its command. */
  wrap: z.string(),
  curl: z.string(),
  /** The lines run the command that the job was imported with. Otherwise they say `your-command`. */
  fromSource: z.boolean(),
});

export async function readPingSetup(
  ctx: Context,
  { id }: z.output<typeof cronRef>,
): Promise<z.output<typeof pingSetup>> {
  const cron = await loadCron(ctx, id);
  refuseSample(cron);
  const source = entryFrom(watchSpecOf(cron).source);
  const head = cron.schedule ? `${cron.schedule} ` : "";
  const entry: Wrappable = source
    ? {
        ...source,
        head:
          head && cron.schedule !== source.schedule
            ? source.head.replace(`${source.when} `, head)
            : source.head,
      }
    : { head, user: null, command: "your-command", input: "", shell: DEFAULT_SHELL };
  return {
    url: pingUrl(ctx, cron),
    slugUrl: `${(await readPingKey(ctx)).url}/${id}`,
    wrap: wrappedLine(ctx, cron, entry),
    curl: curlLine(ctx, cron, entry),
    fromSource: source !== null,
  };
}
