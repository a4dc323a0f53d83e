// The job that a ping is for.
import type { Cron } from "@jarvis/db";
import { sameSecret } from "../../config/secrets.ts";
import { siteOf } from "../../config/site.ts";
import type { Context, Reader } from "../../context.ts";
import { Refusal } from "../../refusal.ts";
import { readSettings } from "../../settings/settings.ts";
import { write } from "../../write.ts";
import { insertCron } from "../insert.ts";
import { cronSubject } from "../load.ts";
import { expectPing } from "./expect.ts";
import { pingKey } from "./key.ts";
import { DEFAULT_GRACE_SEC, findNamed, idForName } from "./watched.ts";

export type PingTarget = Pick<Cron, "id"> & { created: boolean };

export async function findByPingToken(r: Reader, pingToken: string): Promise<PingTarget | null> {
  const cron = await r.db.cron.findUnique({ where: { pingToken }, select: { id: true } });
  return cron && { ...cron, created: false };
}

export async function isPingKey(r: Reader, key: string): Promise<boolean> {
  const stored = await pingKey.read(r);
  return stored !== null && sameSecret(stored.key, key);
}

export async function findByPingName(r: Reader, name: string): Promise<PingTarget | null> {
  const cron = await findNamed(r, name);
  return cron && { id: cron.id, created: false };
}

/** For a slug that found no watched job. */
export async function refuseIfTaken(r: Reader, id: string): Promise<void> {
  if ((await r.db.cron.count({ where: { id, kind: { not: "ping" } } })) > 0) throw new Refusal("not_watched");
}

/** Makes the job that a ping names, unless another ping has just done so. */
export function introduce(ctx: Context, name: string, everySec: number | null): Promise<PingTarget> {
  return write(ctx, async (w) => {
    const found = await findByPingName(w, name);
    if (found) return found;
    const cron = await insertCron(w, {
      ...{ id: idForName(name), name, timeZone: (await readSettings(w)).timeZone },
      spec: { kind: "ping", graceSec: DEFAULT_GRACE_SEC, everySec, source: "" },
    });
    w.emit("cron.introduced", cronSubject(cron.id), { title: name }, "system");
    await expectPing(w, cron);
    return { id: cron.id, created: true };
  });
}

export function pingUrl(r: Reader, { pingToken }: Pick<Cron, "pingToken">): string {
  return `${siteOf(r).url}/ping/${pingToken ?? ""}`;
}
