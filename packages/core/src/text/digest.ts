import { createHash } from "node:crypto";

/** Digests are stored, as keys' hashes and imported rows' ids, so the same text must always give the same one. */
export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}
