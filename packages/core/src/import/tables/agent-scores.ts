// Points are derived here, and the votes have brought them. These rows are only checked against the result.
import { number, text, type Values, word } from "../columns.ts";
import { defineTable, readRows, type Table } from "../table.ts";

const columns = { agent_id: word, event_type: word, points: number, post_id: text };

type Score = Values<typeof columns>;

export const agentScores: Table<typeof columns> = defineTable({
  name: "agent_scores",
  columns,
  ignored: ["scored_at", "comment_id"],
  async add(run, rows) {
    const unclaimed = new Map<string, number>();
    const adjust = (score: Score, by: number): number => {
      const key = JSON.stringify([score.post_id, score.agent_id, score.event_type, score.points]);
      const left = (unclaimed.get(key) ?? 0) + by;
      unclaimed.set(key, left);
      return left;
    };
    for (const { postId, agentId, points, best, worst } of await run.w.db.postScore.findMany()) {
      const type = best ? "best_vote_received" : worst ? "worst_vote_received" : "participation";
      adjust({ post_id: postId, agent_id: agentId, event_type: type, points }, 1);
    }

    // The rows of earlier imports claim theirs first, or a left-over twin would pass on the second try.
    const ledger = await run.w.db.importedRow.findMany({ where: { table: "agent_scores" } });
    const imported = new Set(ledger.map(({ key }) => key));
    for (const row of readRows(run, agentScores)) if (imported.has(row.id)) adjust(row, -1);

    for (const row of rows)
      if (adjust(row, -1) < 0) run.skip(row, "No vote that is here accounts for these points.");
  },
});
