import { createHmac } from "node:crypto";
import { hash, verify } from "@node-rs/argon2";
import { z } from "zod";
import { sameSecret } from "../config/secrets.ts";
import type { Reader } from "../context.ts";
import { LIMITS } from "../limits.ts";
import { storedAs } from "../settings/stored.ts";
import type { Write } from "../write.ts";

export const storedHash = storedAs("passwordHash", z.string());

export const newPassword = z.string().min(LIMITS.passwordMin).max(LIMITS.password);

/** The owner's password as it is kept: the variable's plain text, or else the stored hash. */
export type Credential = { kind: "variable" | "hash"; value: string };

export async function readCredential(r: Reader): Promise<Credential | null> {
  if (r.env.VIEWER_PASSWORD) return { kind: "variable", value: r.env.VIEWER_PASSWORD };
  const value = await storedHash.read(r);
  return value === null ? null : { kind: "hash", value };
}

export async function storeCredential(w: Write, { value }: Credential): Promise<void> {
  await storedHash.save(w, value);
}

// Keyboards differ in whether they send an accented or Korean letter composed.
export async function hashPassword(password: string): Promise<Credential> {
  return { kind: "hash", value: await hash(password.normalize()) };
}

export async function matches({ kind, value }: Credential, password: string): Promise<boolean> {
  return kind === "variable"
    ? sameSecret(value.normalize(), password.normalize())
    : verify(value, password.normalize());
}

export function stampOf(r: Reader, credential: Credential): string {
  return createHmac("sha256", r.secrets.sessionSecret).update(credential.value).digest("base64url");
}
