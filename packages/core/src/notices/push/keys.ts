// The one key pair (VAPID, RFC 8292) by which a push service knows that a message is from this server.
import { z } from "zod";
import { seal, unseal } from "../../config/secrets.ts";
import type { Context, Reader } from "../../context.ts";
import { storedAs } from "../../settings/stored.ts";
import { write } from "../../write.ts";

export const sealedPushKeys = storedAs("pushKeys", z.string());

const keyPair = z.object({ publicKey: z.string(), privateKey: z.string() });
export const pushKey = keyPair.pick({ publicKey: true });

/** Null until a browser first asks for the key, or if it was sealed with another `secrets.json`. */
export async function findPushKeys(r: Reader): Promise<z.output<typeof keyPair> | null> {
  const sealed = await sealedPushKeys.read(r);
  const text = sealed && unseal(r.secrets, sealed);
  if (text === null) return null;
  const keys = keyPair.parse(JSON.parse(text));
  r.scrubber.learn(keys.privateKey);
  return keys;
}

/** What a browser subscribes with. */
export async function readPushKey(ctx: Context): Promise<z.output<typeof pushKey>> {
  const { generateVAPIDKeys } = await import("web-push");
  return write(ctx, async (w) => {
    const stored = await findPushKeys(w);
    const keys = stored ?? generateVAPIDKeys();
    if (!stored) await sealedPushKeys.save(w, seal(w.secrets, JSON.stringify(keys)));
    return { publicKey: keys.publicKey };
  });
}
