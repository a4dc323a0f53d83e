-- AlterTable
ALTER TABLE "Debate" ADD COLUMN "consensusAskedAt" TEXT;

-- AlterTable
ALTER TABLE "Resolution" ADD COLUMN "consensus" TEXT;

-- AlterTable
ALTER TABLE "TierChange" ADD COLUMN "proposedBy" TEXT;
ALTER TABLE "TierChange" ADD COLUMN "score" REAL;

-- CreateTable
CREATE TABLE "Receipt" (
    "actor" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "result" JSONB NOT NULL,
    "createdAt" TEXT NOT NULL,

    PRIMARY KEY ("actor", "key")
);

-- CreateTable
CREATE TABLE "AccessKey" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL,
    "expiresAt" TEXT,
    "lastUsedAt" TEXT,
    "revokedAt" TEXT
);

-- CreateTable
CREATE TABLE "PersonaProposal" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "agentId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "brief" TEXT NOT NULL,
    "proposedBy" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL,
    "decidedAt" TEXT
);

-- CreateTable
CREATE TABLE "TaskLog" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "taskId" TEXT NOT NULL,
    "attempt" INTEGER,
    "at" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    CONSTRAINT "TaskLog_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "DevTask" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- Columns are added in place, because rebuilding a table would drop its triggers.
ALTER TABLE "DevTask" ADD COLUMN "outsideWork" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "DevTask" ADD COLUMN "assignee" TEXT NOT NULL DEFAULT 'council';
ALTER TABLE "DevTask" ADD COLUMN "batchId" TEXT;
ALTER TABLE "DevTask" ADD COLUMN "postTitle" TEXT;
ALTER TABLE "DevTask" ADD COLUMN "startedAt" TEXT;
ALTER TABLE "DevTask" ADD COLUMN "completedAt" TEXT;
ALTER TABLE "DevTask" ADD COLUMN "resultSummary" TEXT;
ALTER TABLE "DevTask" ADD COLUMN "changedFiles" JSONB NOT NULL DEFAULT '[]';
ALTER TABLE "DevTask" ADD COLUMN "attempts" JSONB NOT NULL DEFAULT '[]';
ALTER TABLE "DevTask" ADD COLUMN "expectedImpact" TEXT;
ALTER TABLE "DevTask" ADD COLUMN "estimatedMinutes" INTEGER;
ALTER TABLE "DevTask" ADD COLUMN "difficulty" TEXT NOT NULL DEFAULT 'medium';
ALTER TABLE "DevTask" ADD COLUMN "impactAreas" JSONB NOT NULL DEFAULT '[]';
ALTER TABLE "DevTask" ADD COLUMN "improvementScore" INTEGER;
ALTER TABLE "DevTask" ADD COLUMN "userVisible" BOOLEAN;
ALTER TABLE "DevTask" ADD COLUMN "riskReduced" TEXT;
ALTER TABLE "DevTask" ADD COLUMN "impactAnalyzedAt" TEXT;
ALTER TABLE "Post" ADD COLUMN "sharing" TEXT NOT NULL DEFAULT 'none';

-- CreateIndex
CREATE INDEX "Post_sharing_seq_idx" ON "Post"("sharing", "seq");

-- CreateIndex
CREATE INDEX "Receipt_createdAt_idx" ON "Receipt"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "AccessKey_id_key" ON "AccessKey"("id");

-- CreateIndex
CREATE UNIQUE INDEX "AccessKey_hash_key" ON "AccessKey"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "PersonaProposal_agentId_key" ON "PersonaProposal"("agentId");

-- CreateIndex
CREATE INDEX "TaskLog_taskId_seq_idx" ON "TaskLog"("taskId", "seq");

-- CreateIndex
CREATE INDEX "Debate_consensusAskedAt_idx" ON "Debate"("consensusAskedAt");
