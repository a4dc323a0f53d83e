-- CreateTable
CREATE TABLE "Cron" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "team" TEXT,
    "schedule" TEXT,
    "timeZone" TEXT NOT NULL,
    "spec" JSONB NOT NULL,
    "sealedSecrets" JSONB NOT NULL DEFAULT '{}',
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TEXT NOT NULL,
    "nextAt" TEXT,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "failingSince" TEXT,
    "dismissed" BOOLEAN NOT NULL DEFAULT false,
    "pingToken" TEXT,
    "hostId" TEXT
);

-- CreateTable
CREATE TABLE "CronRun" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "cronId" TEXT NOT NULL,
    "slot" TEXT,
    "trigger" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "cause" TEXT,
    "message" TEXT NOT NULL DEFAULT '',
    "exitCode" INTEGER,
    "at" TEXT NOT NULL,
    "startedAt" TEXT,
    "endedAt" TEXT,
    "durationMs" INTEGER,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "retryAt" TEXT,
    "pingRunId" TEXT,
    CONSTRAINT "CronRun_cronId_fkey" FOREIGN KEY ("cronId") REFERENCES "Cron" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RunOutput" (
    "runId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "pieces" JSONB NOT NULL,
    CONSTRAINT "RunOutput_runId_fkey" FOREIGN KEY ("runId") REFERENCES "CronRun" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Diagnosis" (
    "runId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "createdAt" TEXT NOT NULL,
    "evidence" TEXT NOT NULL,
    "jobKey" TEXT,
    "advice" JSONB,
    "taskId" TEXT,
    "postId" TEXT,
    CONSTRAINT "Diagnosis_runId_fkey" FOREIGN KEY ("runId") REFERENCES "CronRun" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Cron_id_key" ON "Cron"("id");

-- CreateIndex
CREATE UNIQUE INDEX "Cron_pingToken_key" ON "Cron"("pingToken");

-- CreateIndex
CREATE UNIQUE INDEX "Cron_hostId_key" ON "Cron"("hostId");

-- CreateIndex
CREATE INDEX "CronRun_cronId_at_status_idx" ON "CronRun"("cronId", "at", "status");

-- CreateIndex
CREATE INDEX "CronRun_status_cronId_idx" ON "CronRun"("status", "cronId");

-- CreateIndex
CREATE UNIQUE INDEX "CronRun_cronId_slot_key" ON "CronRun"("cronId", "slot");
