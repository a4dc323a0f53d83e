import type { Check } from "./evidence.ts";

const ofPosts = (kind: string): string => `SELECT '${kind}', ${kind}, count(*) FROM Post GROUP BY 2`;

/** What is kept up as rows change, and the same counted afresh. */
const DERIVED: Record<string, [kept: string, recounted: string]> = {
  Count: [
    "SELECT kind, value, n FROM Count WHERE n != 0",
    `SELECT * FROM (${["type", "status", "priority", "author"].map(ofPosts).join(" UNION ALL ")}
     UNION ALL SELECT 'tag', tag.value, count(*) FROM Post, json_each(tags) tag GROUP BY 2
     UNION ALL SELECT 'comments', '', count(*) FROM Comment GROUP BY 2
     UNION ALL SELECT 'decided', '' || generation, count(*) FROM Resolution WHERE generation IS NOT NULL GROUP BY 2)`,
  ],
  ScoreTotal: [
    "SELECT agentId, voter, points, best, worst, debates FROM ScoreTotal",
    "SELECT agentId, voter, sum(points), sum(best), sum(worst), sum(debates) FROM PostScore GROUP BY 1, 2",
  ],
  MonthTotal: [
    "SELECT month, agentId, points FROM MonthTotal",
    "SELECT substr(at, 1, 7), agentId, sum(points) FROM PostScore GROUP BY 1, 2",
  ],
  SpendTotal: [
    "SELECT agentId, calls, round(costUsd * 1e8) FROM SpendTotal",
    "SELECT agentId, count(*), round(total(costUsd) * 1e8) FROM ModelCall WHERE agentId IS NOT NULL GROUP BY 1",
  ],
  RunTotal: [
    "SELECT minute, failedJob, runs FROM RunTotal WHERE runs != 0",
    `SELECT unixepoch(at) / 60, iif(status = 'success', '', cronId), count(*) FROM CronRun
     WHERE status IN ('success', 'failed', 'interrupted') GROUP BY 1, 2`,
  ],
  PostText: ["SELECT rowid FROM PostText", "SELECT seq FROM Post"],
  CommentText: ["SELECT count(*) FROM CommentText", "SELECT count(*) FROM Comment"],
  TaskText: ["SELECT rowid FROM TaskText", "SELECT seq FROM DevTask"],
};

export const wrongTotals: Check = ({ db }) =>
  Object.entries(DERIVED)
    .filter(
      ([, [kept, recounted]]) =>
        db.count(`(${kept} EXCEPT ${recounted})`) + db.count(`(${recounted} EXCEPT ${kept})`) > 0,
    )
    .map(([table]) => `${table} differs from a recount`);

export const corruption: Check = ({ db }) => [
  ...db.column("PRAGMA integrity_check").filter((said) => said !== "ok"),
  ...db.column("PRAGMA foreign_key_check").map((table) => `A row of ${table} has no parent`),
];
