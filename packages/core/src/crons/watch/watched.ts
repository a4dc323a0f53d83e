// Finding the watched job that a ping or a crontab line names.
import { createHash } from "node:crypto";
import type { Cron } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { Refusal } from "../../refusal.ts";
import { slugOf } from "../../text/slug.ts";
import { WATCHED } from "../sample.ts";
import { type SpecOf, specOf } from "../spec.ts";

export const DEFAULT_GRACE_SEC = 3600;

export function watchSpecOf(cron: Pick<Cron, "spec">): SpecOf<"ping"> {
  const spec = specOf(cron);
  if (spec.kind !== "ping") throw new Refusal("not_watched");
  return spec;
}

/** The same name always gives the same id, and two that differ only outside a to z give two. */
export function idForName(name: string): string {
  if (/^[a-z0-9_-]+$/.test(name)) return name;
  const slug = slugOf(name);
  if (slug && /^[ -~]+$/.test(name)) return slug;
  return `${slug || "job"}-${createHash("sha256").update(name.normalize()).digest("hex").slice(0, 6)}`;
}

/** By its id first, since that outlasts a change of name. */
export async function findNamed(r: Reader, name: string): Promise<Cron | null> {
  return (
    (await r.db.cron.findFirst({ where: { ...WATCHED, id: idForName(name) } })) ??
    r.db.cron.findFirst({ where: { ...WATCHED, name }, orderBy: { seq: "asc" } })
  );
}
