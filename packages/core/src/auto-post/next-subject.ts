// Chooses what the auto-poster opens, so that nothing is opened twice.
import { sql } from "@jarvis/db";
import type { Reader } from "../context.ts";
import { LIMITS } from "../limits.ts";
import { matchAll, parseQuery } from "../search/query.ts";
import { selectNumbers } from "../sql.ts";
import { sameness } from "../text/tokens.ts";
import { type Signal, type Source, SOURCES } from "./signals.ts";
import { topicKey } from "./topics.ts";

/** The first signal that has not been opened, or else the first topic in the pool that nobody has posted. */
export function nextSubject(r: Reader): Promise<Signal | null> {
  return firstUnused(r, [...SOURCES, pooledTopics]);
}

/** The pool is asked first, because it is the cheapest and usually has one. */
export async function hasSubject(r: Reader): Promise<boolean> {
  return (await firstUnused(r, [pooledTopics, ...SOURCES])) !== null;
}

async function firstUnused(r: Reader, sources: Source[]): Promise<Signal | null> {
  for (const source of sources) {
    const signals = await source(r);
    const opened = await r.db.autoPost.findMany({ where: { key: { in: signals.map(({ key }) => key) } } });
    for (const signal of signals.filter(({ key }) => !opened.some((used) => used.key === key))) {
      if (!(await hasBeenPosted(r, signal.title))) return signal;
    }
  }
  return null;
}

function pooledTopics(r: Reader): Promise<Signal[]> {
  return r.db.topic.findMany({ orderBy: { seq: "asc" } });
}

/** By anyone, and in any letter case or punctuation. */
async function hasBeenPosted(r: Reader, title: string): Promise<boolean> {
  if (await r.db.autoPost.findFirst({ where: { topic: topicKey(title) } })) return true;
  const terms = parseQuery(title);
  const seqs =
    terms.length > 0
      ? await selectNumbers(
          r,
          sql`SELECT rowid AS n FROM PostText(${`title : (${matchAll(terms)})`}) LIMIT ${LIMITS.batch}`,
        )
      : [];
  const posts = await r.db.post.findMany({
    where: { seq: { in: seqs } },
    select: { title: true, sample: true },
  });
  return posts.some((post) => !post.sample && sameness(post.title) === sameness(title));
}
