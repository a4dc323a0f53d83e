-- AlterTable
ALTER TABLE "ChatMessage" ADD COLUMN "channelId" TEXT;
ALTER TABLE "ChatMessage" ADD COLUMN "page" TEXT;
ALTER TABLE "ChatMessage" ADD COLUMN "shortfall" TEXT;

-- CreateTable
CREATE TABLE "ToolPermission" (
    "tool" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "level" TEXT NOT NULL,
    "approverId" TEXT,

    PRIMARY KEY ("tool", "agentId")
);

-- CreateTable
CREATE TABLE "ToolCall" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "errandId" TEXT NOT NULL,
    "step" INTEGER NOT NULL,
    "subject" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "tool" TEXT NOT NULL,
    "arguments" JSONB NOT NULL,
    "title" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "decidedBy" TEXT,
    "note" TEXT,
    "result" JSONB NOT NULL,
    "unheard" BOOLEAN NOT NULL DEFAULT false,
    "unseen" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TEXT NOT NULL,
    "endedAt" TEXT
);

-- CreateIndex
CREATE UNIQUE INDEX "ToolCall_id_key" ON "ToolCall"("id");

-- CreateIndex
CREATE INDEX "ToolCall_errandId_idx" ON "ToolCall"("errandId");

-- CreateIndex
CREATE INDEX "ToolCall_state_idx" ON "ToolCall"("state");

-- CreateIndex
CREATE INDEX "ToolCall_unseen_idx" ON "ToolCall"("unseen");
