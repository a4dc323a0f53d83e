// The one key that, with a job's id, makes a ping address.
import { nanoid } from "nanoid";
import { z } from "zod";
import { siteOf } from "../../config/site.ts";
import type { Context, Reader } from "../../context.ts";
import { distinct } from "../../limits.ts";
import { storedAs } from "../../settings/stored.ts";
import { sha256 } from "../../text/digest.ts";
import { type Write, write } from "../../write.ts";

/** `replaced` has the digests of the keys before it, which no restore may bring back. */
export const storedPingKey = z.object({ key: z.string(), replaced: z.array(z.string()) });
export type StoredPingKey = z.output<typeof storedPingKey>;

/** Null until the owner has first looked at it. */
export const pingKey = storedAs("pingKey", storedPingKey);

/** Add `/<job's id>` to it. */
export const pingKeyView = z.object({ url: z.string() });
type PingKeyView = z.output<typeof pingKeyView>;

/** The scrubber knows a key by this start, so it removes replaced ones too. */
function makeKey(): string {
  return `jb_ping_${nanoid(24)}`;
}

async function store(w: Write, value: StoredPingKey): Promise<StoredPingKey> {
  await pingKey.save(w, value);
  return value;
}

function toView(r: Reader, { key }: StoredPingKey): PingKeyView {
  return { url: `${siteOf(r).url}/ping/${key}` };
}

export function readPingKey(ctx: Context): Promise<PingKeyView> {
  return write(ctx, async (w) =>
    toView(w, (await pingKey.read(w)) ?? (await store(w, { key: makeKey(), replaced: [] }))),
  );
}

/** A job's own address, which has no key in it, goes on working. */
export function replacePingKey(ctx: Context): Promise<PingKeyView> {
  return write(ctx, async (w) => {
    const before = await pingKey.read(w);
    const replaced = before ? [...before.replaced, sha256(before.key)] : [];
    w.emit("cron.ping_key_changed", "cron", {});
    return toView(w, await store(w, { key: makeKey(), replaced }));
  });
}

/** In a restored database. Its own key stays, unless it is revoked or one of the `known` has replaced it. */
export async function keepPingKey(w: Write, known: StoredPingKey[], revoke: boolean): Promise<void> {
  const restored = await pingKey.read(w);
  const all = restored ? [restored, ...known] : known;
  if (all.length === 0) return;
  const revoked = restored && revoke ? [sha256(restored.key)] : [];
  const replaced = distinct([...all.flatMap((stored) => stored.replaced), ...revoked]);
  const key = all.find((stored) => !replaced.includes(sha256(stored.key)))?.key ?? makeKey();
  await store(w, { key, replaced });
}
