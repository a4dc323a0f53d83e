import { Level } from "@jarvis/db";
import { languageOf } from "../../text/language.ts";
import { integer, oneOf, text, time, trimmed, word } from "../columns.ts";
import { byId, ID_TAKEN, namedBy } from "../lookups.ts";
import { defineTable } from "../table.ts";

export function score(value: string): number | undefined {
  const read = integer(value);
  return read !== undefined && read >= 0 && read <= 100 ? read : undefined;
}

export const interviewSessions = defineTable({
  name: "interview_sessions",
  columns: {
    company: trimmed,
    category: (value) => word(value).replace(/[_ ]/g, "-"),
    difficulty: oneOf(Level),
    status: oneOf({ active: false, abandoned: false, completed: true }),
    total_score: score,
    completed_at: time,
    share_token: text,
  },
  async add(run, rows) {
    const messages = run.read("interview_messages", { session_id: text, content: text });
    const firstSaid = new Map(messages.reverse().map((message) => [message.session_id, message.content]));
    for (const batch of run.batches("interview_sessions", rows)) {
      const taken = byId(await run.w.db.interview.findMany({ where: namedBy(batch, "id") }));
      const data = batch.flatMap((row) => {
        const { id, at, completed_at: completedAt } = row;
        if (taken.has(id)) return run.skip(row, ID_TAKEN);
        // Nobody can tell who has the old link, or whether the owner still wants it to work.
        if (row.share_token) run.note("Share links of interviews, which do not work here", id);
        return {
          ...{ id, company: row.company ?? "Jarvis Board", category: row.category ?? "other" },
          ...{
            difficulty: row.difficulty ?? "mid",
            language: languageOf(firstSaid.get(id) ?? ""),
            length: 0,
          },
          ...{ imported: true, importedScore: row.total_score, createdAt: at, activeAt: completedAt ?? at },
          finishedAt: (row.status ?? completedAt) ? (completedAt ?? at) : null,
        };
      });
      await run.w.db.interview.createMany({ data });
    }
  },
});
