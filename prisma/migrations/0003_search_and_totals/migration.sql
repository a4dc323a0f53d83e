-- Written by hand: the search tables, the triggers that keep the totals, and what existing rows need.

-- The text is split and folded by core's text/tokens.ts, so the tokenizer has only to split at spaces.
CREATE VIRTUAL TABLE "PostText" USING fts5(
  title, tags, body, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '+#'"
);
CREATE VIRTUAL TABLE "CommentText" USING fts5(
  body, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '+#'"
);
CREATE VIRTUAL TABLE "TaskText" USING fts5(
  title, body, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '+#'"
);

-- Counts

CREATE TRIGGER "Post_counted" AFTER INSERT ON "Post" BEGIN
  INSERT INTO "Count" (kind, value, n)
  VALUES ('type', new.type, 1), ('status', new.status, 1), ('priority', new.priority, 1), ('author', new.author, 1)
  ON CONFLICT DO UPDATE SET n = n + excluded.n;
END;
CREATE TRIGGER "Post_recounted" AFTER UPDATE OF type, status, priority, author ON "Post" BEGIN
  INSERT INTO "Count" (kind, value, n)
  VALUES ('type', old.type, -1), ('status', old.status, -1), ('priority', old.priority, -1), ('author', old.author, -1),
    ('type', new.type, 1), ('status', new.status, 1), ('priority', new.priority, 1), ('author', new.author, 1)
  ON CONFLICT DO UPDATE SET n = n + excluded.n;
END;
CREATE TRIGGER "Post_uncounted" AFTER DELETE ON "Post" BEGIN
  INSERT INTO "Count" (kind, value, n)
  VALUES ('type', old.type, -1), ('status', old.status, -1), ('priority', old.priority, -1), ('author', old.author, -1)
  ON CONFLICT DO UPDATE SET n = n + excluded.n;
END;

CREATE TRIGGER "PostTag_counted" AFTER INSERT ON "PostTag" BEGIN
  INSERT INTO "Count" (kind, value, n) VALUES ('tag', new.tag, 1) ON CONFLICT DO UPDATE SET n = n + 1;
END;
CREATE TRIGGER "PostTag_uncounted" AFTER DELETE ON "PostTag" BEGIN
  UPDATE "Count" SET n = n - 1 WHERE kind = 'tag' AND value = old.tag;
END;

CREATE TRIGGER "Comment_counted" AFTER INSERT ON "Comment" BEGIN
  INSERT INTO "Count" (kind, value, n) VALUES ('comments', '', 1) ON CONFLICT DO UPDATE SET n = n + 1;
END;
CREATE TRIGGER "Comment_uncounted" AFTER DELETE ON "Comment" BEGIN
  UPDATE "Count" SET n = n - 1 WHERE kind = 'comments' AND value = '';
END;

CREATE TRIGGER "Resolution_counted" AFTER INSERT ON "Resolution" WHEN new.generation IS NOT NULL BEGIN
  INSERT INTO "Count" (kind, value, n)
  SELECT column1, new.generation, 1 FROM (VALUES ('decided'), (new.outcome)) WHERE column1 IS NOT NULL
  ON CONFLICT DO UPDATE SET n = n + 1;
END;
CREATE TRIGGER "Resolution_recounted" AFTER UPDATE OF generation, outcome ON "Resolution" BEGIN
  UPDATE "Count" SET n = n - 1 WHERE kind IN ('decided', old.outcome) AND value = CAST(old.generation AS TEXT);
  INSERT INTO "Count" (kind, value, n)
  SELECT column1, new.generation, 1 FROM (VALUES ('decided'), (new.outcome))
  WHERE column1 IS NOT NULL AND new.generation IS NOT NULL
  ON CONFLICT DO UPDATE SET n = n + 1;
END;
CREATE TRIGGER "Resolution_uncounted" AFTER DELETE ON "Resolution" BEGIN
  UPDATE "Count" SET n = n - 1 WHERE kind IN ('decided', old.outcome) AND value = CAST(old.generation AS TEXT);
END;

-- Scores and forecasts. Their rows are replaced, and never updated.

CREATE TRIGGER "PostScore_added" AFTER INSERT ON "PostScore" BEGIN
  INSERT INTO "ScoreTotal" (generation, agentId, voter, points, best, worst, debates)
  VALUES (new.generation, new.agentId, new.voter, new.points, new.best, new.worst, new.debates)
  ON CONFLICT DO UPDATE
  SET points = points + new.points, best = best + new.best, worst = worst + new.worst, debates = debates + new.debates;
  INSERT INTO "MonthTotal" (month, agentId, points) VALUES (substr(new.at, 1, 7), new.agentId, new.points)
  ON CONFLICT DO UPDATE SET points = points + new.points;
END;
CREATE TRIGGER "PostScore_removed" AFTER DELETE ON "PostScore" BEGIN
  UPDATE "ScoreTotal"
  SET points = points - old.points, best = best - old.best, worst = worst - old.worst, debates = debates - old.debates
  WHERE agentId = old.agentId AND voter = old.voter AND generation = old.generation;
  UPDATE "MonthTotal" SET points = points - old.points WHERE month = substr(old.at, 1, 7) AND agentId = old.agentId;
END;

CREATE TRIGGER "Forecast_added" AFTER INSERT ON "Forecast" BEGIN
  INSERT INTO "ForecastTotal"
    (generation, agentId, band, forecasts, worked, probabilitySum, squaredError, dissents, rightDissents)
  VALUES (
    new.generation, new.agentId, min(ifnull(new.probability, 0) / 20, 4),
    new.probability IS NOT NULL, new.probability IS NOT NULL AND new.worked, ifnull(new.probability, 0),
    ifnull((new.probability - 100 * new.worked) * (new.probability - 100 * new.worked), 0),
    new.rightDissent IS NOT NULL, ifnull(new.rightDissent, 0)
  )
  ON CONFLICT DO UPDATE
  SET forecasts = forecasts + excluded.forecasts, worked = worked + excluded.worked,
    probabilitySum = probabilitySum + excluded.probabilitySum, squaredError = squaredError + excluded.squaredError,
    dissents = dissents + excluded.dissents, rightDissents = rightDissents + excluded.rightDissents;
END;
CREATE TRIGGER "Forecast_removed" AFTER DELETE ON "Forecast" BEGIN
  UPDATE "ForecastTotal"
  SET forecasts = forecasts - (old.probability IS NOT NULL),
    worked = worked - (old.probability IS NOT NULL AND old.worked),
    probabilitySum = probabilitySum - ifnull(old.probability, 0),
    squaredError = squaredError - ifnull((old.probability - 100 * old.worked) * (old.probability - 100 * old.worked), 0),
    dissents = dissents - (old.rightDissent IS NOT NULL), rightDissents = rightDissents - ifnull(old.rightDissent, 0)
  WHERE agentId = old.agentId AND band = min(ifnull(old.probability, 0) / 20, 4) AND generation = old.generation;
END;

-- Spend

CREATE TRIGGER "ModelCall_ended" AFTER UPDATE OF endedAt ON "ModelCall"
WHEN old.endedAt IS NULL AND new.endedAt IS NOT NULL AND new.agentId IS NOT NULL BEGIN
  INSERT INTO "SpendTotal" (agentId, calls, costUsd, unpricedTokens)
  VALUES (new.agentId, 1, ifnull(new.costUsd, 0), iif(new.costUsd IS NULL, new.inputTokens + new.outputTokens, 0))
  ON CONFLICT DO UPDATE
  SET calls = calls + 1, costUsd = costUsd + excluded.costUsd, unpricedTokens = unpricedTokens + excluded.unpricedTokens;
END;

-- Existing rows

INSERT INTO "Count" (kind, value, n)
SELECT 'type', type, count(*) FROM "Post" GROUP BY type
UNION ALL SELECT 'status', status, count(*) FROM "Post" GROUP BY status
UNION ALL SELECT 'priority', priority, count(*) FROM "Post" GROUP BY priority
UNION ALL SELECT 'author', author, count(*) FROM "Post" GROUP BY author
UNION ALL SELECT 'comments', '', count(*) FROM "Comment";

INSERT INTO "SpendTotal" (agentId, calls, costUsd, unpricedTokens)
SELECT agentId, count(*), total(costUsd), sum(iif(costUsd IS NULL, inputTokens + outputTokens, 0))
FROM "ModelCall" WHERE agentId IS NOT NULL AND endedAt IS NOT NULL GROUP BY agentId;

-- `readUpTo` held a comment's `seq`. Starting the revision on the same scale keeps unread comments unread.
UPDATE "Debate" SET revision = max(
  ifnull((SELECT max(seq) FROM "Comment" WHERE debateId = "Debate".id AND kind = 'comment'), 0),
  ifnull((SELECT readUpTo FROM "Resolution" WHERE debateId = "Debate".id), 0)
);

UPDATE "Resolution"
SET number = final.place, generation = iif(final.sample, NULL, 1), askOn = iif(final.stands AND NOT final.sample, checkOn, NULL)
FROM (
  SELECT r.debateId, p.sample, row_number() OVER (ORDER BY r.finalAt, r.rowid) AS place,
    d.round = (SELECT max(round) FROM "Debate" WHERE postId = p.id) AS stands
  FROM "Resolution" r JOIN "Debate" d ON d.id = r.debateId JOIN "Post" p ON p.id = d.postId
  WHERE r.finalAt IS NOT NULL
) AS final
WHERE final.debateId = "Resolution".debateId;

-- The index and the scores are made by code, so jobs fill them in at the first start.
INSERT INTO "Job" (key, kind, subject, payload, dueAt)
SELECT column1 || ':0003', column1, 'upgrade', '{}', '1970-01-01T00:00:00.000Z'
FROM (VALUES ('search.reindex'), ('scores.rebuild'))
WHERE EXISTS (SELECT 1 FROM "Post");
