// Which of a crontab's jobs are watched already.
import type { Cron } from "@jarvis/db";
import type { Reader } from "../../../context.ts";
import { LIMITS } from "../../../limits.ts";
import { clipLine } from "../../../text/clip.ts";
import { firstFree } from "../../../text/slug.ts";
import { maskSecrets } from "../../../text/typed-secrets.ts";
import { WATCHED } from "../../sample.ts";
import { idForName, watchSpecOf } from "../watched.ts";
import { nameFor } from "./name.ts";
import type { Entry } from "./read.ts";
import { sourceOf } from "./source.ts";
import { runNameIn, unwrap } from "./wrap.ts";

const PING_ADDRESS = /\/ping\/(?:([\da-f-]{36})|jb_ping_[\w-]+\/([a-z0-9_-]+))/g;

export interface Candidate {
  /** Without any wrapper that an earlier import gave it. */
  entry: Entry;
  source: string;
  name: string;
  /** The id that the line itself asks for. */
  id: string | undefined;
  existing: Cron | null;
  /** The line reports as it is, and is left alone. */
  reports: boolean;
}

export async function matchEntries(r: Reader, entries: Entry[]): Promise<Candidate[]> {
  const watched = await r.db.cron.findMany({ where: WATCHED, orderBy: { seq: "asc" } });
  const names = new Set(watched.map(({ name }) => name));
  // A secret that has been learnt since would make the same line look new.
  const unclaimed = new Map(watched.map((cron) => [cron, r.scrubber.scrub(watchSpecOf(cron).source)]));
  const pinged = entries.map((entry) => pingedBy(entry, watched));
  for (const cron of pinged) if (cron) unclaimed.delete(cron);

  return entries.map((typed, index) => {
    const entry = unwrap(typed) ?? typed;
    const source = sourceOf(r, entry);
    const runName = runNameIn(typed);
    const known = pinged[index];
    const wanted = r.scrubber.scrub(source);
    // Lines that are alike, or that differ only in a secret, each have a job of their own.
    const existing = known ?? [...unclaimed].find(([, kept]) => kept === wanted)?.[0] ?? null;
    if (existing) unclaimed.delete(existing);
    const name =
      existing?.name ??
      (runName
        ? clipLine(maskSecrets(r, runName), LIMITS.name)
        : unusedName(nameFor(r, entry.command, entry.comments), names));
    const id = runName ? idForName(name) : undefined;
    return { entry, source, name, id, existing, reports: known !== undefined || runName !== null };
  });
}

function pingedBy(entry: Entry, watched: Cron[]): Cron | undefined {
  for (const [, token, slug] of entry.command.matchAll(PING_ADDRESS)) {
    const cron = watched.find(({ id, pingToken }) => pingToken === token || id === slug);
    if (cron) return cron;
  }
  const name = runNameIn(entry);
  if (!name) return undefined;
  const id = idForName(name);
  return watched.find((cron) => cron.id === id) ?? watched.find((cron) => cron.name === name);
}

function unusedName(wanted: string, taken: Set<string>): string {
  const name = firstFree(wanted, taken, " ");
  taken.add(name);
  return name;
}
