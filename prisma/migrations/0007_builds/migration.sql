-- AlterTable
ALTER TABLE "Post" ADD COLUMN "projectId" TEXT;

-- CreateTable
CREATE TABLE "Project" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "baseBranch" TEXT NOT NULL,
    "config" JSONB NOT NULL,
    "sealedSecrets" JSONB NOT NULL,
    "isDefault" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TEXT NOT NULL,
    "test" JSONB
);

-- CreateTable
CREATE TABLE "Build" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "taskId" TEXT NOT NULL,
    "projectId" TEXT,
    "attempt" INTEGER NOT NULL,
    "reverts" TEXT,
    "state" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "reason" TEXT,
    "detail" TEXT,
    "wakeAt" TEXT,
    "jobKey" TEXT,
    "branch" TEXT NOT NULL,
    "baseCommit" TEXT,
    "headCommit" TEXT,
    "checked" TEXT,
    "mergeAsked" BOOLEAN NOT NULL DEFAULT false,
    "adopted" TEXT,
    "cautions" JSONB,
    "mergeCommit" TEXT,
    "sessionId" TEXT,
    "spec" TEXT,
    "feedback" TEXT,
    "rounds" INTEGER NOT NULL DEFAULT 0,
    "fixes" INTEGER NOT NULL DEFAULT 0,
    "summary" TEXT,
    "releaseNote" TEXT,
    "howToTry" TEXT,
    "dismissed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TEXT NOT NULL,
    "endedAt" TEXT,
    CONSTRAINT "Build_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "DevTask" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Build_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BuildStep" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "buildId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "startedAt" TEXT NOT NULL,
    "endedAt" TEXT,
    "outcome" TEXT,
    "note" TEXT NOT NULL DEFAULT '',
    "checks" JSONB,
    "activeMs" INTEGER NOT NULL DEFAULT 0,
    "costUsd" REAL,
    "tokens" INTEGER NOT NULL DEFAULT 0,
    "output" JSONB NOT NULL,
    CONSTRAINT "BuildStep_buildId_fkey" FOREIGN KEY ("buildId") REFERENCES "Build" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BuildSpend" (
    "day" TEXT NOT NULL PRIMARY KEY,
    "costUsd" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "BuildNote" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "buildId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "question" TEXT,
    "file" TEXT,
    "line" INTEGER,
    "side" TEXT,
    "quote" TEXT,
    "createdAt" TEXT NOT NULL,
    "stepId" INTEGER,
    CONSTRAINT "BuildNote_buildId_fkey" FOREIGN KEY ("buildId") REFERENCES "Build" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TaskCommentary" (
    "taskId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "text" TEXT,
    "digest" TEXT,
    "jobKey" TEXT,
    "writtenAt" TEXT,

    PRIMARY KEY ("taskId", "kind"),
    CONSTRAINT "TaskCommentary_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "DevTask" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- AlterTable
ALTER TABLE "DevTask" ADD COLUMN "projectChosen" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "DevTask" ADD COLUMN "projectId" TEXT;
ALTER TABLE "DevTask" ADD COLUMN "specFirst" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE UNIQUE INDEX "Project_id_key" ON "Project"("id");

-- CreateIndex
CREATE UNIQUE INDEX "Build_id_key" ON "Build"("id");

-- CreateIndex
CREATE INDEX "Build_taskId_seq_idx" ON "Build"("taskId", "seq");

-- CreateIndex
CREATE INDEX "Build_state_seq_idx" ON "Build"("state", "seq");

-- CreateIndex
CREATE INDEX "Build_mergeCommit_idx" ON "Build"("mergeCommit");

-- CreateIndex
CREATE INDEX "Build_projectId_idx" ON "Build"("projectId");

-- CreateIndex
CREATE INDEX "BuildStep_buildId_id_idx" ON "BuildStep"("buildId", "id");

-- CreateIndex
CREATE INDEX "BuildNote_buildId_id_idx" ON "BuildNote"("buildId", "id");
