import { PostStatus, type Prisma } from "@jarvis/db";
import { findOptions } from "../../board/debate/motion.ts";
import { rulesFor } from "../../board/post-types.ts";
import { later, MINUTE } from "../../clock.ts";
import { distinct } from "../../limits.ts";
import { readSettings } from "../../settings/settings.ts";
import { readAuthors } from "../agents.ts";
import { integer, names, oneOf, priority, text, time, trimmed, word } from "../columns.ts";
import { byId, ID_TAKEN, namedBy } from "../lookups.ts";
import { IMPORTER } from "../run.ts";
import { defineTable, digestOf, type Row } from "../table.ts";
import { readCalendar } from "./generations.ts";

const columns = {
  title: trimmed,
  type: word,
  author: word,
  author_display: trimmed,
  content: text,
  status: oneOf(PostStatus),
  priority,
  tags: names,
  channel: word,
  updated_at: time,
  resolved_at: time,
  restarted_at: time,
  extra_ms: integer,
  content_summary: trimmed,
  discussion_summary: trimmed,
  // These two are stored by resolutions.ts.
  consensus_summary: text,
  consensus_at: time,
};
export type PostRow = Row<typeof columns>;

/** The one round of an imported post. */
export function importedRoundId(postId: string): string {
  return digestOf([IMPORTER, postId]);
}

export const posts = defineTable({
  name: "posts",
  columns,
  ignored: ["paused_at", "consensus_requested_at", "consensus_pending_prompt"],
  async add(run, rows) {
    const { db } = run.w;
    const { panelSize } = await readSettings(run.w);
    const authorOf = await readAuthors(run.w);
    const generationAt = await readCalendar(run.w);

    for (const batch of run.batches("posts", rows)) {
      const taken = byId(await db.post.findMany({ where: namedBy(batch, "id"), select: { id: true } }));
      const fresh = batch.flatMap((row) => (taken.has(row.id) ? run.skip(row, ID_TAKEN) : row));
      await db.post.createMany({
        data: fresh.map((row) => ({ ...toPost(row), ...authorOf(row.author, row.author_display) })),
      });
      await db.debate.createMany({
        data: fresh
          .flatMap(toRound)
          .map((round) => ({ ...round, panelSize, generation: generationAt(round.startedAt) })),
      });
      await db.summary.createMany({ data: fresh.flatMap(toSummary) });
      for (const row of fresh) {
        run.touchedPosts.add(row.id);
        if (row.status !== "resolved" && !row.resolved_at)
          run.note("Posts that were still open, and arrived closed", row.id);
      }
    }
  },
});

function toPost(
  row: PostRow,
): Omit<Prisma.PostCreateManyInput, "author" | "authorName"> & { resolvedAt: string } {
  const updatedAt = row.updated_at ?? row.at;
  return {
    id: row.id,
    title: row.title ?? row.id,
    type: row.type ?? "discussion",
    priority: row.priority ?? "medium",
    tags: row.tags ?? [],
    content: row.content ?? "",
    status: "resolved",
    automatic: row.channel === "auto",
    createdAt: row.at,
    updatedAt,
    resolvedAt: row.resolved_at ?? updatedAt,
  };
}

/** Closed, and with no seats: Jarvis Board records who spoke, and not who was asked or where they stood. */
function toRound(row: PostRow): Omit<Prisma.DebateCreateManyInput, "panelSize">[] {
  const { id: postId, type, title, content, resolvedAt } = toPost(row);
  const rules = rulesFor(type);
  if (!rules) return [];
  const startedAt = row.restarted_at ?? row.at;
  const extraMs = row.extra_ms ?? 0;
  return [
    {
      ...{ id: importedRoundId(postId), postId, round: 1, mode: "model", stage: "closed" },
      // A restart takes its options from the round before.
      options: findOptions(title, content),
      evidence: [],
      ...{ startedBy: IMPORTER, startedAt, extraMs, closedAt: resolvedAt },
      closesAt: later(startedAt, rules.windowMinutes * MINUTE + extraMs),
    },
  ];
}

/** Nothing says how much of the thread it had read. An empty digest matches none, so a new one can be asked for. */
function toSummary(row: PostRow): Prisma.SummaryCreateManyInput[] {
  const summary = distinct([row.content_summary, row.discussion_summary]).join("\n\n");
  if (!summary) return [];
  return [
    {
      postId: row.id,
      target: row.id,
      text: summary,
      byModel: true,
      digest: "",
      writtenAt: row.updated_at ?? row.at,
    },
  ];
}
