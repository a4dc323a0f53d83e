-- AlterTable
ALTER TABLE "Agent" ADD COLUMN "pausedAt" TEXT;
ALTER TABLE "Agent" ADD COLUMN "pausedBy" TEXT;
ALTER TABLE "Agent" ADD COLUMN "dailyUsd" REAL;
ALTER TABLE "Agent" ADD COLUMN "dailyTokens" INTEGER;
ALTER TABLE "Agent" ADD COLUMN "overBudgetUntil" TEXT;
ALTER TABLE "Agent" ADD COLUMN "overBudgetIn" TEXT;

-- CreateTable
CREATE TABLE "Alert" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "monitor" TEXT NOT NULL,
    "matter" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "words" JSONB NOT NULL,
    "agentId" TEXT,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "raisedAt" TEXT NOT NULL,
    "dismissedAt" TEXT,
    "quietUntil" TEXT
);

-- CreateIndex
CREATE UNIQUE INDEX "Alert_matter_key" ON "Alert"("matter");

-- CreateIndex
CREATE INDEX "DevTask_status_projectId_idx" ON "DevTask"("status", "projectId");

-- No event will wake the monitors for work that is waiting already.
INSERT INTO "Job" (key, kind, subject, payload, dueAt)
SELECT 'governance.look:0016', 'governance.look', 'governance', '{}', '1970-01-01T00:00:00.000Z'
WHERE EXISTS (SELECT 1 FROM "DevTask" WHERE status IN ('awaiting_approval', 'in_progress'));
