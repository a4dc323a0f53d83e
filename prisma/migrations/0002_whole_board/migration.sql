-- DropIndex
DROP INDEX "DevTask_postId_idx";

-- DropIndex
DROP INDEX "ResolutionTerm_debateId_idx";

-- AlterTable
ALTER TABLE "Comment" ADD COLUMN "deletedAt" TEXT;
ALTER TABLE "Comment" ADD COLUMN "editedAt" TEXT;

-- AlterTable
ALTER TABLE "DevTask" ADD COLUMN "actualImpact" TEXT;

-- AlterTable
ALTER TABLE "Resolution" ADD COLUMN "askOn" TEXT;
ALTER TABLE "Resolution" ADD COLUMN "generation" INTEGER;
ALTER TABLE "Resolution" ADD COLUMN "number" INTEGER;
ALTER TABLE "Resolution" ADD COLUMN "outcome" TEXT;
ALTER TABLE "Resolution" ADD COLUMN "outcomeAt" TEXT;
ALTER TABLE "Resolution" ADD COLUMN "outcomeNote" TEXT;
ALTER TABLE "Resolution" ADD COLUMN "triedChoice" TEXT;

-- AlterTable
ALTER TABLE "Vote" ADD COLUMN "reason" TEXT;

-- DropTable
PRAGMA foreign_keys=off;
DROP TABLE "ResolutionTerm";
PRAGMA foreign_keys=on;

-- CreateTable
CREATE TABLE "Agent" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "tier" TEXT NOT NULL,
    "persona" JSONB NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "provider" TEXT,
    "model" TEXT,
    "hiredAt" TEXT NOT NULL,
    "firedAt" TEXT
);

-- CreateTable
CREATE TABLE "Persona" (
    "agentId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "persona" JSONB NOT NULL,
    "restores" INTEGER,
    "createdAt" TEXT NOT NULL,

    PRIMARY KEY ("agentId", "version"),
    CONSTRAINT "Persona_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StaffChange" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "agentId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "generation" INTEGER NOT NULL,
    "reason" TEXT,
    "at" TEXT NOT NULL,
    CONSTRAINT "StaffChange_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TierChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "agentId" TEXT NOT NULL,
    "fromTier" TEXT NOT NULL,
    "toTier" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "evidence" JSONB,
    "reason" TEXT,
    "createdAt" TEXT NOT NULL,
    "decidedAt" TEXT,
    CONSTRAINT "TierChange_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Generation" (
    "number" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "notes" TEXT NOT NULL,
    "startedAt" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "GenerationMember" (
    "generation" INTEGER NOT NULL,
    "agentId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "tier" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "forecasts" INTEGER NOT NULL,
    "brier" REAL,

    PRIMARY KEY ("generation", "agentId"),
    CONSTRAINT "GenerationMember_generation_fkey" FOREIGN KEY ("generation") REFERENCES "Generation" ("number") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "GenerationMember_agentId_version_fkey" FOREIGN KEY ("agentId", "version") REFERENCES "Persona" ("agentId", "version") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PostTag" (
    "tag" TEXT NOT NULL,
    "postSeq" INTEGER NOT NULL,

    PRIMARY KEY ("tag", "postSeq"),
    CONSTRAINT "PostTag_postSeq_fkey" FOREIGN KEY ("postSeq") REFERENCES "Post" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Reaction" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "postId" TEXT NOT NULL,
    "target" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "emoji" TEXT NOT NULL,
    CONSTRAINT "Reaction_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Summary" (
    "postId" TEXT NOT NULL,
    "target" TEXT NOT NULL,
    "text" TEXT,
    "byModel" BOOLEAN NOT NULL DEFAULT false,
    "digest" TEXT,
    "jobKey" TEXT,
    "writtenAt" TEXT,

    PRIMARY KEY ("postId", "target"),
    CONSTRAINT "Summary_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Poll" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "postId" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "options" JSONB NOT NULL,
    "createdAt" TEXT NOT NULL,
    "closedAt" TEXT,
    CONSTRAINT "Poll_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Ballot" (
    "pollId" TEXT NOT NULL,
    "voter" TEXT NOT NULL,
    "option" INTEGER,
    "reason" TEXT,

    PRIMARY KEY ("pollId", "voter"),
    CONSTRAINT "Ballot_pollId_fkey" FOREIGN KEY ("pollId") REFERENCES "Poll" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Topic" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "type" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "AutoPost" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "topic" TEXT NOT NULL,
    "at" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "PostScore" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "postId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "voter" TEXT NOT NULL,
    "generation" INTEGER NOT NULL,
    "at" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "best" INTEGER NOT NULL,
    "worst" INTEGER NOT NULL,
    "debates" INTEGER NOT NULL,
    CONSTRAINT "PostScore_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Forecast" (
    "debateId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "generation" INTEGER NOT NULL,
    "scoredAt" TEXT NOT NULL,
    "worked" BOOLEAN NOT NULL,
    "probability" INTEGER,
    "rightDissent" BOOLEAN,

    PRIMARY KEY ("debateId", "agentId"),
    CONSTRAINT "Forecast_debateId_fkey" FOREIGN KEY ("debateId") REFERENCES "Resolution" ("debateId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Count" (
    "kind" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "n" INTEGER NOT NULL,

    PRIMARY KEY ("kind", "value")
);

-- CreateTable
CREATE TABLE "ScoreTotal" (
    "generation" INTEGER NOT NULL,
    "agentId" TEXT NOT NULL,
    "voter" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "best" INTEGER NOT NULL,
    "worst" INTEGER NOT NULL,
    "debates" INTEGER NOT NULL,

    PRIMARY KEY ("agentId", "voter", "generation")
);

-- CreateTable
CREATE TABLE "MonthTotal" (
    "month" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "points" INTEGER NOT NULL,

    PRIMARY KEY ("month", "agentId")
);

-- CreateTable
CREATE TABLE "ForecastTotal" (
    "generation" INTEGER NOT NULL,
    "agentId" TEXT NOT NULL,
    "band" INTEGER NOT NULL,
    "forecasts" INTEGER NOT NULL,
    "worked" INTEGER NOT NULL,
    "probabilitySum" INTEGER NOT NULL,
    "squaredError" INTEGER NOT NULL,
    "dissents" INTEGER NOT NULL,
    "rightDissents" INTEGER NOT NULL,

    PRIMARY KEY ("agentId", "band", "generation")
);

-- CreateTable
CREATE TABLE "SpendTotal" (
    "agentId" TEXT NOT NULL PRIMARY KEY,
    "calls" INTEGER NOT NULL,
    "costUsd" REAL NOT NULL,
    "unpricedTokens" INTEGER NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Debate" (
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
    "revision" INTEGER NOT NULL DEFAULT 0,
    "generation" INTEGER NOT NULL DEFAULT 1,
    "closedAt" TEXT,
    CONSTRAINT "Debate_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Debate" ("closedAt", "closesAt", "concluding", "evidence", "extraMs", "id", "mode", "options", "panelSize", "pausedAt", "postId", "round", "stage", "startedAt", "startedBy") SELECT "closedAt", "closesAt", "concluding", "evidence", "extraMs", "id", "mode", "options", "panelSize", "pausedAt", "postId", "round", "stage", "startedAt", "startedBy" FROM "Debate";
DROP TABLE "Debate";
ALTER TABLE "new_Debate" RENAME TO "Debate";
CREATE INDEX "Debate_stage_idx" ON "Debate"("stage");
CREATE INDEX "Debate_startedBy_startedAt_idx" ON "Debate"("startedBy", "startedAt");
CREATE UNIQUE INDEX "Debate_postId_round_key" ON "Debate"("postId", "round");
CREATE TABLE "new_Post" (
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
    "automatic" BOOLEAN NOT NULL DEFAULT false,
    "asProposal" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TEXT NOT NULL,
    "updatedAt" TEXT NOT NULL,
    "editedAt" TEXT,
    "resolvedAt" TEXT
);
INSERT INTO "new_Post" ("author", "authorName", "content", "createdAt", "id", "priority", "resolvedAt", "sample", "seq", "status", "tags", "title", "type", "updatedAt") SELECT "author", "authorName", "content", "createdAt", "id", "priority", "resolvedAt", "sample", "seq", "status", "tags", "title", "type", "updatedAt" FROM "Post";
DROP TABLE "Post";
ALTER TABLE "new_Post" RENAME TO "Post";
CREATE UNIQUE INDEX "Post_id_key" ON "Post"("id");
CREATE INDEX "Post_createdAt_seq_idx" ON "Post"("createdAt", "seq");
CREATE INDEX "Post_title_createdAt_idx" ON "Post"("title", "createdAt");
CREATE INDEX "Post_sample_idx" ON "Post"("sample");
CREATE INDEX "Post_type_seq_idx" ON "Post"("type", "seq");
CREATE INDEX "Post_status_seq_idx" ON "Post"("status", "seq");
CREATE INDEX "Post_priority_seq_idx" ON "Post"("priority", "seq");
CREATE INDEX "Post_author_seq_idx" ON "Post"("author", "seq");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Agent_id_key" ON "Agent"("id");

-- CreateIndex
CREATE INDEX "StaffChange_agentId_idx" ON "StaffChange"("agentId");

-- CreateIndex
CREATE INDEX "StaffChange_generation_idx" ON "StaffChange"("generation");

-- CreateIndex
CREATE INDEX "TierChange_agentId_id_idx" ON "TierChange"("agentId", "id");

-- CreateIndex
CREATE INDEX "TierChange_state_idx" ON "TierChange"("state");

-- CreateIndex
CREATE INDEX "PostTag_postSeq_idx" ON "PostTag"("postSeq");

-- CreateIndex
CREATE UNIQUE INDEX "Reaction_postId_target_author_emoji_key" ON "Reaction"("postId", "target", "author", "emoji");

-- CreateIndex
CREATE UNIQUE INDEX "Poll_id_key" ON "Poll"("id");

-- CreateIndex
CREATE INDEX "Poll_postId_idx" ON "Poll"("postId");

-- CreateIndex
CREATE UNIQUE INDEX "Topic_id_key" ON "Topic"("id");

-- CreateIndex
CREATE UNIQUE INDEX "Topic_key_key" ON "Topic"("key");

-- CreateIndex
CREATE INDEX "AutoPost_topic_idx" ON "AutoPost"("topic");

-- CreateIndex
CREATE INDEX "AutoPost_at_idx" ON "AutoPost"("at");

-- CreateIndex
CREATE INDEX "PostScore_postId_agentId_idx" ON "PostScore"("postId", "agentId");

-- CreateIndex
CREATE INDEX "PostScore_at_idx" ON "PostScore"("at");

-- CreateIndex
CREATE INDEX "PostScore_agentId_debates_at_idx" ON "PostScore"("agentId", "debates", "at");

-- CreateIndex
CREATE INDEX "Forecast_scoredAt_idx" ON "Forecast"("scoredAt");

-- CreateIndex
CREATE INDEX "Forecast_agentId_scoredAt_idx" ON "Forecast"("agentId", "scoredAt");

-- CreateIndex
CREATE INDEX "Count_kind_n_idx" ON "Count"("kind", "n");

-- CreateIndex
CREATE INDEX "DevTask_postId_status_idx" ON "DevTask"("postId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "Resolution_number_key" ON "Resolution"("number");

-- CreateIndex
CREATE INDEX "Resolution_askOn_idx" ON "Resolution"("askOn");

-- CreateIndex
CREATE INDEX "Resolution_outcome_number_idx" ON "Resolution"("outcome", "number");
