-- CreateTable
CREATE TABLE "Briefing" (
    "room" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "text" TEXT,
    "digest" TEXT,
    "jobKey" TEXT,
    "writtenAt" TEXT,

    PRIMARY KEY ("room", "language")
);

-- CreateTable
CREATE TABLE "ChatMessage" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "room" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "agentId" TEXT,
    "status" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "jobKey" TEXT,
    "reason" TEXT,
    "detail" TEXT,
    "taskId" TEXT,
    "postId" TEXT,
    "createdAt" TEXT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "ChatMessage_id_key" ON "ChatMessage"("id");

-- CreateIndex
CREATE INDEX "ChatMessage_room_seq_idx" ON "ChatMessage"("room", "seq");

-- CreateIndex
CREATE INDEX "ChatMessage_status_idx" ON "ChatMessage"("status");
