-- CreateTable
CREATE TABLE "Event" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "area" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "payload" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "Job" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "key" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "payload" JSONB NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'pending',
    "dueAt" TEXT NOT NULL,
    "claims" INTEGER NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "reason" TEXT,
    "detail" TEXT,
    "note" TEXT,
    "dismissed" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "ModelCall" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "state" TEXT NOT NULL,
    "startedAt" TEXT NOT NULL,
    "endedAt" TEXT,
    "purpose" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "agentId" TEXT,
    "provider" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "inputTokens" INTEGER NOT NULL,
    "outputTokens" INTEGER NOT NULL,
    "costUsd" REAL
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "value" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "Provider" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "baseUrl" TEXT,
    "sealedKey" TEXT,
    "fastModel" TEXT,
    "reasoningModel" TEXT,
    "contextTokens" INTEGER,
    "concurrency" INTEGER,
    "tokensPerMinute" INTEGER
);

-- CreateTable
CREATE TABLE "ProviderHealth" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "pausedUntil" TEXT,
    "tokensPerMinute" INTEGER,
    "reason" TEXT,
    "detail" TEXT
);

-- CreateTable
CREATE TABLE "Login" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "passwordStamp" TEXT NOT NULL,
    "expiresAt" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Post" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "priority" TEXT NOT NULL,
    "tags" JSONB NOT NULL,
    "content" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "authorName" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'open',
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TEXT NOT NULL,
    "updatedAt" TEXT NOT NULL,
    "resolvedAt" TEXT
);

-- CreateTable
CREATE TABLE "Comment" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "postId" TEXT NOT NULL,
    "debateId" TEXT,
    "parentId" TEXT,
    "kind" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "authorName" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "turn" JSONB,
    "createdAt" TEXT NOT NULL,
    CONSTRAINT "Comment_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Comment_debateId_fkey" FOREIGN KEY ("debateId") REFERENCES "Debate" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Comment_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES "Comment" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Debate" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "postId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "mode" TEXT NOT NULL,
    "stage" TEXT NOT NULL,
    "panelSize" INTEGER NOT NULL,
    "options" JSONB NOT NULL,
    "evidence" JSONB NOT NULL,
    "startedBy" TEXT NOT NULL,
    "startedAt" TEXT NOT NULL,
    "closesAt" TEXT NOT NULL,
    "extraMs" INTEGER NOT NULL DEFAULT 0,
    "pausedAt" TEXT,
    "concluding" BOOLEAN NOT NULL DEFAULT false,
    "closedAt" TEXT,
    CONSTRAINT "Debate_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Seat" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "debateId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "sceptic" BOOLEAN NOT NULL,
    "opening" TEXT NOT NULL,
    "rebuttal" TEXT,
    "stance" TEXT,
    "choice" TEXT,
    "position" TEXT,
    "confidence" INTEGER,
    "reason" TEXT,
    "detail" TEXT,
    CONSTRAINT "Seat_debateId_fkey" FOREIGN KEY ("debateId") REFERENCES "Debate" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Vote" (
    "debateId" TEXT NOT NULL,
    "voter" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "commentId" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL,

    PRIMARY KEY ("debateId", "voter", "kind"),
    CONSTRAINT "Vote_debateId_fkey" FOREIGN KEY ("debateId") REFERENCES "Debate" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Vote_commentId_fkey" FOREIGN KEY ("commentId") REFERENCES "Comment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Resolution" (
    "debateId" TEXT NOT NULL PRIMARY KEY,
    "verdict" TEXT,
    "choice" TEXT,
    "summary" TEXT NOT NULL,
    "reasons" JSONB NOT NULL,
    "openPoints" JSONB NOT NULL,
    "expectedOutcome" TEXT,
    "checkOn" TEXT,
    "tasks" JSONB NOT NULL,
    "readUpTo" INTEGER NOT NULL,
    "draftedAt" TEXT NOT NULL,
    "finalAt" TEXT,
    CONSTRAINT "Resolution_debateId_fkey" FOREIGN KEY ("debateId") REFERENCES "Debate" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ResolutionTerm" (
    "term" TEXT NOT NULL,
    "debateId" TEXT NOT NULL,

    PRIMARY KEY ("term", "debateId"),
    CONSTRAINT "ResolutionTerm_debateId_fkey" FOREIGN KEY ("debateId") REFERENCES "Resolution" ("debateId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DevTask" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "postId" TEXT,
    "title" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "doneWhen" TEXT NOT NULL,
    "priority" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'awaiting_approval',
    "source" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TEXT NOT NULL,
    "approvedAt" TEXT,
    "rejectedAt" TEXT,
    "rejectionNote" TEXT,
    CONSTRAINT "DevTask_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Event_area_id_idx" ON "Event"("area", "id");

-- CreateIndex
CREATE INDEX "Event_actor_id_idx" ON "Event"("actor", "id");

-- CreateIndex
CREATE INDEX "Event_subject_id_idx" ON "Event"("subject", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Job_key_key" ON "Job"("key");

-- CreateIndex
CREATE INDEX "Job_state_dueAt_idx" ON "Job"("state", "dueAt");

-- CreateIndex
CREATE INDEX "Job_subject_state_idx" ON "Job"("subject", "state");

-- CreateIndex
CREATE INDEX "ModelCall_startedAt_idx" ON "ModelCall"("startedAt");

-- CreateIndex
CREATE INDEX "ModelCall_provider_endedAt_idx" ON "ModelCall"("provider", "endedAt");

-- CreateIndex
CREATE INDEX "ModelCall_subject_idx" ON "ModelCall"("subject");

-- CreateIndex
CREATE INDEX "ModelCall_state_idx" ON "ModelCall"("state");

-- CreateIndex
CREATE UNIQUE INDEX "Post_id_key" ON "Post"("id");

-- CreateIndex
CREATE INDEX "Post_createdAt_seq_idx" ON "Post"("createdAt", "seq");

-- CreateIndex
CREATE INDEX "Post_title_createdAt_idx" ON "Post"("title", "createdAt");

-- CreateIndex
CREATE INDEX "Post_sample_idx" ON "Post"("sample");

-- CreateIndex
CREATE UNIQUE INDEX "Comment_id_key" ON "Comment"("id");

-- CreateIndex
CREATE INDEX "Comment_postId_seq_idx" ON "Comment"("postId", "seq");

-- CreateIndex
CREATE INDEX "Comment_debateId_kind_idx" ON "Comment"("debateId", "kind");

-- CreateIndex
CREATE INDEX "Comment_parentId_idx" ON "Comment"("parentId");

-- CreateIndex
CREATE INDEX "Debate_stage_idx" ON "Debate"("stage");

-- CreateIndex
CREATE INDEX "Debate_startedBy_startedAt_idx" ON "Debate"("startedBy", "startedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Debate_postId_round_key" ON "Debate"("postId", "round");

-- CreateIndex
CREATE UNIQUE INDEX "Seat_debateId_agentId_key" ON "Seat"("debateId", "agentId");

-- CreateIndex
CREATE INDEX "Vote_commentId_idx" ON "Vote"("commentId");

-- CreateIndex
CREATE INDEX "ResolutionTerm_debateId_idx" ON "ResolutionTerm"("debateId");

-- CreateIndex
CREATE UNIQUE INDEX "DevTask_id_key" ON "DevTask"("id");

-- CreateIndex
CREATE INDEX "DevTask_status_seq_idx" ON "DevTask"("status", "seq");

-- CreateIndex
CREATE INDEX "DevTask_postId_idx" ON "DevTask"("postId");

-- CreateIndex
CREATE INDEX "DevTask_priority_seq_idx" ON "DevTask"("priority", "seq");
