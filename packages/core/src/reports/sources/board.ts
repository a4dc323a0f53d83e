// Tasks and decisions. Nothing in the sample company happened, so none of it counts.
import { Outcome, type Sql, sql } from "@jarvis/db";
import { z } from "zod";
import { Citations } from "../../board/debate/citations.ts";
import type { Reader } from "../../context.ts";
import { LIMITS } from "../../limits.ts";
import { select, selectNumbers } from "../../sql.ts";
import { clipLine } from "../../text/clip.ts";
import { decision, MAX_LISTED, type OpenFigures, type Period, type Series } from "../shapes.ts";
import { Tally } from "../tally.ts";

const MAX_SUMMARY = 300;
const dated = z.object({
  id: z.string(),
  title: z.string().transform((title) => clipLine(title, LIMITS.title)),
  at: z.string(),
});

/** On a task named `t`. */
const IS_REAL = sql`NOT EXISTS (SELECT 1 FROM Post p WHERE p.id = t.postId AND p.sample)`;
/** On an id in `f`. The sample's tasks go without this event. */
const WAS_DELETED = sql`EXISTS (SELECT 1 FROM Event WHERE subject = 'task:' || f.id AND +type = 'task.deleted')`;

export async function readBoard(
  r: Reader,
  period: Period,
): Promise<Omit<OpenFigures, "runs" | "runsFailed" | "failingJobs">> {
  /** `rows` is asked for each of the two periods, with a test for its times. */
  const count = async <T extends { at: string }>(
    row: z.ZodType<T>,
    rows: (isWithin: (time: Sql) => Sql) => Sql,
  ): Promise<[Series, T[]]> => {
    const tally = new Tally(period);
    const listed: T[] = [];
    for (const { from, until } of [period, period.before]) {
      const query = rows((time) => sql`${time} >= ${from} AND ${time} < ${until}`);
      for (const found of await select(r, row, sql`${query} ORDER BY at DESC`))
        if (tally.add(Date.parse(found.at))) listed.push(found);
    }
    return [tally.series, listed.slice(0, MAX_LISTED)];
  };
  const resolutions = (time: Sql, columns: Sql, condition: Sql): Sql =>
    sql`SELECT p.id, p.title, r.verdict, r.choice, ${time} AS at, ${columns}
      FROM Resolution r CROSS JOIN Debate d ON d.id = r.debateId CROSS JOIN Post p ON p.id = d.postId
      WHERE ${condition} AND NOT p.sample`;

  const [tasksDone, done] = await count(
    dated,
    (isWithin) => sql`SELECT id, title, completedAt AS at FROM DevTask t INDEXED BY DevTask_completedAt_idx
      WHERE ${isWithin(sql`completedAt`)} AND status = 'done' AND ${IS_REAL}`,
  );
  // A task that is tried again or deleted forgets its failure, and the log does not. An imported one is not in the log.
  const failedAt = sql`coalesce(completedAt, startedAt, createdAt)`;
  const [tasksFailed, failures] = await count(
    dated.extend({ title: dated.shape.title.nullable() }),
    (isWithin) => sql`SELECT f.id, t.title, max(f.at) AS at FROM (
        SELECT substr(subject, length('task:') + 1) AS id, at, TRUE AS logged FROM Event
        WHERE type = 'task.failed' AND ${isWithin(sql`at`)}
        UNION ALL SELECT id, ${failedAt}, FALSE FROM DevTask WHERE status = 'failed' AND ${isWithin(failedAt)}
      ) f LEFT JOIN DevTask t ON t.id = f.id AND NOT (f.logged AND t.createdAt > f.at)
      WHERE iif(t.id IS NULL, ${WAS_DELETED}, ${IS_REAL}) GROUP BY f.id, t.seq`,
  );
  const failed = failures.flatMap(({ id, title }) => (title === null ? [] : { id, title }));
  const [decisions, decided] = await count(
    decision.extend({ ...dated.shape, summary: z.string() }),
    (isWithin) => resolutions(sql`r.finalAt`, sql`r.summary`, isWithin(sql`r.finalAt`)),
  );
  const [outcomes, checked] = await count(
    decision.extend({ ...dated.shape, outcome: z.enum(Outcome) }),
    (isWithin) =>
      resolutions(
        sql`r.outcomeAt`,
        sql`r.outcome`,
        sql`${isWithin(sql`r.outcomeAt`)} AND +r.outcome IS NOT NULL`,
      ),
  );
  const [inProgress = 0, issues = 0] = await selectNumbers(
    r,
    sql`SELECT count(*) AS n FROM DevTask t WHERE status = 'in_progress' AND ${IS_REAL}
      UNION ALL SELECT count(*) FROM Post INDEXED BY Post_createdAt_seq_idx
      WHERE createdAt >= ${period.from} AND createdAt < ${period.until} AND type IN ('issue', 'risk') AND NOT sample`,
  );
  return {
    ...{ tasksDone, done, tasksFailed, failed, decisions, outcomes, checked, inProgress, issues },
    // Its citations were numbered for its own debate.
    decided: decided.map((row) => ({
      ...row,
      summary: clipLine(new Citations([]).clean(row.summary), MAX_SUMMARY),
    })),
  };
}
