// For tests only: years of a busy board, written straight into the tables and then indexed by the real code.
import { type Sql, sql } from "@jarvis/db";
import { SYNTHESIZER_ID } from "../agents/roster.ts";
import { reindex } from "../board/search/reindex.ts";
import { DAY, HOUR, iso } from "../clock.ts";
import type { Context } from "../context.ts";
import { rebuildScores } from "../scoring/points.ts";
import { execute } from "../sql.ts";
import { write } from "../write.ts";

const DAYS = 3 * 365;
const RUNNING = 10;

/** Paragraphs to add to each post and comment, in turn. */
interface Padding {
  posts: string[];
  comments: string[];
}

/**
 * Each post has five openings, three rebuttals, the resolution and the owner's comment. All but the newest are resolved,
 * and half of those were tried. "database" is in 69% of the posts, "invoice" in 4%, and "latency" only in comments.
 */
export async function fillBoard(
  ctx: Context,
  posts: number,
  padding: Padding = { posts: [""], comments: [""] },
): Promise<void> {
  const start = iso(ctx.clock.now() - DAYS * DAY);
  const agent = (seat: Sql): Sql => sql`(SELECT id FROM Agent WHERE seq = 1 + (p.seq + 4 * ${seat}) % 20)`;
  const upTo = (count: number): Sql => sql`json_each(${JSON.stringify([...Array(count).keys()])}) n`;
  const word = (salt: number): Sql => sql`' topic' || (p.seq * ${BigInt(salt)} % 997)`;
  const each = sql`FROM Post p, `;

  const padded = (kind: keyof Padding, n: Sql): Sql =>
    sql`(SELECT rtrim('. ' || text, '. ') FROM Padding WHERE kind = ${kind} AND n = (${n}) % ${BigInt(padding[kind].length)})`;
  const comment = padded("comments", sql`10 * p.seq + n.key`);

  const statements = [
    sql`CREATE TEMP TABLE Padding (kind, n, text, PRIMARY KEY (kind, n))`,
    sql`INSERT INTO Padding SELECT k.key, t.key, t.value FROM json_each(${JSON.stringify(padding)}) k, json_each(k.value) t`,
    sql`WITH RECURSIVE p(seq) AS (SELECT 1 UNION ALL SELECT seq + 1 FROM p WHERE seq < ${posts})
      INSERT INTO Post (id, title, type, priority, tags, content, author, authorName, status, createdAt, updatedAt)
      SELECT 'p' || seq, 'Question' || ${word(7)} || ${word(13)},
        CASE WHEN seq % 500 = 0 THEN 'risk' WHEN seq % 2 THEN 'strategy' ELSE 'tech' END,
        iif(seq % 700 = 1, 'urgent', 'medium'), json_array('Work', 'tag' || (seq % 150)),
        'We should look at' || ${word(3)} || iif(seq % 100 < 69, ' and the database', '') || iif(seq % 25 = 0, ' for each invoice', '') || ${padded("posts", sql`p.seq`)},
        iif(seq % 900 = 2, 'infra-lead', 'owner'), 'Author', iif(seq > ${posts - RUNNING}, 'in_progress', 'resolved'), at, at
      FROM (SELECT seq, strftime('%Y-%m-%dT%H:%M:%fZ', ${start}, (seq * ${DAYS / posts}) || ' days') AS at FROM p) p`,
    sql`INSERT INTO Debate (id, postId, round, mode, stage, panelSize, options, evidence, startedBy, startedAt, closesAt)
      SELECT 'd' || seq, id, 1, 'model', iif(status = 'resolved', 'closed', 'drafted'), 5, '[]', '[]', 'owner', createdAt, createdAt FROM Post`,
    sql`INSERT INTO Seat (debateId, agentId, sceptic, opening, stance, position, confidence)
      SELECT 'd' || p.seq, ${agent(sql`n.key`)}, n.key = 4, 'done', iif(n.key = 4, 'oppose', 'support'), 'A position', 60 ${each} ${upTo(5)}`,
    sql`INSERT INTO Comment (id, postId, debateId, kind, author, authorName, content, turn, createdAt)
      SELECT 'c' || p.seq || '-' || n.key, p.id, 'd' || p.seq, CASE WHEN n.key < 5 THEN 'opening' WHEN n.key < 8 THEN 'rebuttal'
          WHEN n.key = 8 AND p.status = 'resolved' THEN 'resolution' ELSE 'comment' END,
        CASE WHEN n.key < 8 THEN ${agent(sql`(n.key % 5)`)} WHEN n.key = 8 AND p.status = 'resolved' THEN ${SYNTHESIZER_ID} ELSE 'owner' END,
        'Author', 'The database adds latency to' || ${word(11)} || ${comment},
        iif(n.key >= 8, NULL, json_object('stance', 'support', 'choice', NULL, 'position', 'A position', 'confidence', 60, 'probability', 70,
          'argument', 'The database is fine for' || ${word(5)} || ${comment}, 'cites', json_array(), 'risk', NULL, 'change', NULL)), p.createdAt
      ${each} ${upTo(10)} ORDER BY p.seq, n.key`,
    sql`INSERT INTO Vote (debateId, voter, kind, commentId, createdAt)
      SELECT 'd' || p.seq, ${agent(sql`(n.key % 5)`)}, iif(n.key < 5, 'best', 'worst'), 'c' || p.seq || '-' || ((n.key + 1 + n.key / 5) % 5), p.createdAt
      ${each} ${upTo(10)}`,
    sql`INSERT INTO Resolution (debateId, verdict, summary, reasons, openPoints, tasks, readUpTo, draftedAt, finalAt, number, generation, outcome, outcomeAt)
      SELECT 'd' || seq, 'adopt', 'Do it.', '[]', '[]', '[]', 0, createdAt, iif(final, createdAt, NULL), iif(final, seq, NULL), iif(final, 1, NULL),
        CASE WHEN NOT final OR seq % 400 = 1 THEN NULL WHEN seq % 2 THEN 'not_tried' WHEN seq % 300 THEN 'worked' ELSE 'failed' END, createdAt
      FROM (SELECT *, status = 'resolved' AS final FROM Post)`,
    sql`UPDATE Resolution SET askOn = substr(finalAt, 1, 10) WHERE outcome IS NULL`,
    sql`INSERT INTO Forecast (debateId, agentId, generation, scoredAt, worked, probability)
      SELECT debateId, agentId, 1, finalAt, outcome = 'worked', 10 * (seq % 11) FROM Seat JOIN Resolution USING (debateId) WHERE outcome IN ('worked', 'failed')`,
    sql`INSERT INTO DevTask (id, postId, title, detail, doneWhen, priority, status, source, createdAt)
      SELECT 't' || seq, id, 'Work on' || ${word(7)}, '', '', 'medium', iif(seq % 200, 'approved', 'awaiting_approval'), 'resolution', createdAt FROM Post p`,
    sql`INSERT INTO ModelCall (state, startedAt, purpose, subject, agentId, provider, model, inputTokens, outputTokens, costUsd)
      SELECT 'settled', createdAt, kind, 'post:' || postId, author, 'groq', 'model', 900, 200, 0.0001 FROM Comment WHERE kind != 'comment'`,
    sql`UPDATE ModelCall SET endedAt = startedAt`,
    sql`INSERT INTO Job (key, kind, subject, payload, state, dueAt) SELECT id, 'debate.' || kind, 'post:' || postId, '{}', 'done', createdAt FROM Comment`,
    sql`INSERT INTO Event (at, actor, area, type, subject, payload) SELECT createdAt, author, 'post', 'post.commented', 'post:' || postId, '{}' FROM Comment`,
    sql`DROP TABLE Padding`,
  ];
  for (const statement of statements) await write(ctx, (w) => execute(w, statement), { timeout: HOUR });
  await reindex(ctx);
  await rebuildScores(ctx);
}
