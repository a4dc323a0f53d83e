-- CreateTable
CREATE TABLE "Channel" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "sealedTarget" TEXT NOT NULL,
    "topics" JSONB NOT NULL,
    "language" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL,
    "cursor" INTEGER NOT NULL DEFAULT 0,
    "jobKey" TEXT,
    "notBefore" TEXT,
    "retryAt" TEXT,
    "lastSentAt" TEXT,
    "alarmedAt" TEXT,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "fault" TEXT,
    "detail" TEXT,
    "chatId" TEXT,
    "userId" TEXT,
    "userName" TEXT,
    "pairingHash" TEXT,
    "pairingEndsAt" TEXT,
    "pollFault" TEXT,
    "pollDetail" TEXT
);

-- CreateTable
CREATE TABLE "Notice" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "channelId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "payload" JSONB NOT NULL,
    "at" TEXT NOT NULL,
    "changes" INTEGER NOT NULL DEFAULT 1,
    "waitingSince" TEXT,
    "told" TEXT,
    CONSTRAINT "Notice_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Channel" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Channel_id_key" ON "Channel"("id");

-- CreateIndex
CREATE UNIQUE INDEX "Notice_channelId_key_key" ON "Notice"("channelId", "key");
