-- AlterTable
ALTER TABLE "Provider" ADD COLUMN "privateAt" TEXT;

-- CreateTable
CREATE TABLE "WikiFile" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "path" TEXT NOT NULL,
    "file" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "modifiedAt" TEXT NOT NULL,
    "inDataFolder" BOOLEAN NOT NULL,
    "fault" TEXT,
    "title" TEXT NOT NULL,
    "private" BOOLEAN NOT NULL,
    "links" JSONB NOT NULL,
    "text" TEXT
);

-- CreateTable
CREATE TABLE "WikiKey" (
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fileSeq" INTEGER NOT NULL,

    PRIMARY KEY ("kind", "key", "fileSeq"),
    CONSTRAINT "WikiKey_fileSeq_fkey" FOREIGN KEY ("fileSeq") REFERENCES "WikiFile" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "WikiQuestion" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "askedAt" TEXT NOT NULL,
    "answer" JSONB
);

-- CreateIndex
CREATE UNIQUE INDEX "WikiFile_path_key" ON "WikiFile"("path");

-- CreateIndex
CREATE INDEX "WikiFile_kind_path_idx" ON "WikiFile"("kind", "path");

-- CreateIndex
CREATE INDEX "WikiKey_fileSeq_idx" ON "WikiKey"("fileSeq");

-- CreateIndex
CREATE UNIQUE INDEX "WikiQuestion_id_key" ON "WikiQuestion"("id");

-- Search
CREATE VIRTUAL TABLE "WikiText" USING fts5(
  title, tags, body, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '+#'"
);
