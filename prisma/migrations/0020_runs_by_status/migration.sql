DROP INDEX "CronRun_status_cronId_idx";
CREATE INDEX "CronRun_status_cronId_at_idx" ON "CronRun"("status", "cronId", "at");
