import { createCipheriv, createDecipheriv, createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { writeWholeSync } from "../data/draft-file.ts";
import { StartupError } from "../refusal.ts";
import type { Env } from "./env.ts";

const storedSecrets = z.object({ sessionSecret: z.string().min(1), sealingKey: z.base64url().length(43) });

export type Secrets = z.output<typeof storedSecrets>;

export function randomToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Compares in constant time, whatever the lengths. */
export function sameSecret(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

export function secretsFile(env: Env): string {
  return path.join(env.DATA_DIR, "secrets.json");
}

export function makeSecrets(): Secrets {
  return { sessionSecret: randomToken(), sealingKey: randomToken() };
}

/** Reads the data folder's secrets, making them on the first start. */
export function loadSecrets(env: Env): Secrets {
  const stored = readSecrets(env);
  if (stored) return stored;
  writeWholeSync(secretsFile(env), (draft) => writeFileSync(draft, JSON.stringify(makeSecrets())));
  return loadSecrets(env);
}

/** Null before the first start. */
export function readSecrets(env: Env): Secrets | null {
  const file = secretsFile(env);
  if (!existsSync(file)) return null;
  const text = readFileSync(file, "utf8");
  try {
    const stored = storedSecrets.parse(JSON.parse(text));
    return { ...stored, sessionSecret: env.SESSION_SECRET ?? stored.sessionSecret };
  } catch {
    throw new StartupError(
      `${file} is damaged. Restore it, or delete it and enter your provider keys again.`,
    );
  }
}

/** Encrypts a value for the database, so that a copy of the database alone gives away no key. */
export function seal({ sealingKey }: Secrets, value: string): string {
  const iv = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", Buffer.from(sealingKey, "base64url"), iv);
  const encrypted = Buffer.concat([cipher.update(value), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), encrypted]).toString("base64url");
}

/** Null if the value was sealed with other secrets. */
export function unseal({ sealingKey }: Secrets, sealed: string): string | null {
  const bytes = Buffer.from(sealed, "base64url");
  try {
    const decipher = createDecipheriv(
      "aes-256-gcm",
      Buffer.from(sealingKey, "base64url"),
      bytes.subarray(0, 12),
    );
    decipher.setAuthTag(bytes.subarray(12, 28));
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
  } catch {
    return null;
  }
}
