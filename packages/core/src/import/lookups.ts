// What a row refers to. It may be an orphan in the source, or its parent may have been deleted here.
import type { Comment } from "@jarvis/db";
import type { Write } from "../write.ts";

export const NO_POST = "Its post is not here.";
export const NO_COMMENT = "Its comment is not here.";
export const NO_AGENT = "It names no agent.";
export const ID_TAKEN = "Something else here has its id.";

/** A `where` for the rows that a column names. */
export function namedBy<K extends string>(
  rows: Record<K, string | null>[],
  column: K,
): { id: { in: string[] } } {
  return { id: { in: [...new Set(rows.flatMap((row) => row[column] ?? []))] } };
}

/** It takes null, so that a missing reference is looked up like a dangling one. */
export function byId<T extends { id: string }>(rows: T[]): Map<string | null, T> {
  return new Map(rows.map((row) => [row.id, row]));
}

type CommentRef = Pick<Comment, "id" | "postId" | "debateId" | "kind" | "author">;

export async function findComments(
  w: Write,
  where: { id: { in: string[] } },
): Promise<Map<string | null, CommentRef>> {
  const select = { id: true, postId: true, debateId: true, kind: true, author: true } as const;
  return byId(await w.db.comment.findMany({ where: { ...where, deletedAt: null }, select }));
}

/** Things of which there may be only one, such as a voter's answer to a poll. */
export class Slots {
  private readonly taken: Set<string>;

  constructor(taken: string[][]) {
    this.taken = new Set(taken.map((slot) => JSON.stringify(slot)));
  }

  /** False if it was already taken. */
  take(...slot: string[]): boolean {
    return this.taken.size < this.taken.add(JSON.stringify(slot)).size;
  }
}
