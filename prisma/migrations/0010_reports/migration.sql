-- CreateTable
CREATE TABLE "RunTotal" (
    "minute" INTEGER NOT NULL,
    "failedJob" TEXT NOT NULL,
    "runs" INTEGER NOT NULL,

    PRIMARY KEY ("minute", "failedJob")
);

-- CreateTable
CREATE TABLE "Report" (
    "postId" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "period" JSONB NOT NULL,
    "figures" JSONB NOT NULL,
    "language" TEXT NOT NULL,
    "narrative" TEXT,
    "jobKey" TEXT,
    "unasked" TEXT,
    CONSTRAINT "Report_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Report_kind_firstDay_key" ON "Report"("kind", "firstDay");

-- CreateIndex
CREATE INDEX "DevTask_completedAt_idx" ON "DevTask"("completedAt");

-- CreateIndex
CREATE INDEX "Event_type_at_idx" ON "Event"("type", "at");

-- CreateIndex
CREATE INDEX "Resolution_finalAt_idx" ON "Resolution"("finalAt");

-- CreateIndex
CREATE INDEX "Resolution_outcomeAt_idx" ON "Resolution"("outcomeAt");

-- Totals of runs. No trigger takes a deleted run away: pruning must not change what happened.

CREATE TRIGGER "CronRun_counted" AFTER INSERT ON "CronRun" WHEN new.status IN ('success', 'failed', 'interrupted') BEGIN
  INSERT INTO "RunTotal" (minute, failedJob, runs)
  VALUES (unixepoch(new.at) / 60, iif(new.status = 'success', '', new.cronId), 1)
  ON CONFLICT DO UPDATE SET runs = runs + 1;
END;
CREATE TRIGGER "CronRun_recounted" AFTER UPDATE OF status, at ON "CronRun" BEGIN
  UPDATE "RunTotal" SET runs = runs - 1 WHERE old.status IN ('success', 'failed', 'interrupted')
    AND minute = unixepoch(old.at) / 60 AND failedJob = iif(old.status = 'success', '', old.cronId);
  INSERT INTO "RunTotal" (minute, failedJob, runs)
  SELECT unixepoch(new.at) / 60, iif(new.status = 'success', '', new.cronId), 1
  WHERE new.status IN ('success', 'failed', 'interrupted')
  ON CONFLICT DO UPDATE SET runs = runs + 1;
END;

INSERT INTO "RunTotal" (minute, failedJob, runs)
SELECT unixepoch(at) / 60, iif(status = 'success', '', cronId), count(*) FROM "CronRun"
WHERE status IN ('success', 'failed', 'interrupted') GROUP BY 1, 2;

-- Runs are missing before the oldest that is left of a job at its limit of 2,000, before the 90 days for which
-- a job's runs are kept beyond the last 20, and before the beginning of a host's log.
INSERT INTO "Setting" (key, value)
SELECT 'uncountedRuns', json_object('until', 1000 * max(time)) FROM (
  SELECT unixepoch(min(at)) AS time FROM "CronRun" GROUP BY cronId HAVING count(*) >= 2000
  UNION ALL SELECT min(unixepoch(min(at)), unixepoch('now', '-90 days')) FROM "CronRun" GROUP BY cronId HAVING count(*) >= 20
  UNION ALL SELECT unixepoch(min(at)) FROM "CronRun" WHERE "trigger" = 'host'
) HAVING max(time) IS NOT NULL;
