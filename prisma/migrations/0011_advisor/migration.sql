-- CreateTable
CREATE TABLE "Upload" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "fileId" TEXT,
    "plan" JSONB NOT NULL,
    "entries" INTEGER NOT NULL,
    "stored" INTEGER NOT NULL DEFAULT 0,
    "added" INTEGER NOT NULL,
    "updated" INTEGER NOT NULL,
    "badRows" INTEGER NOT NULL,
    "keepsPaid" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "key" TEXT NOT NULL,
    "uploadSeq" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "number" TEXT NOT NULL,
    "party" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "dueOn" TEXT,
    "paidOn" TEXT,
    "currency" TEXT NOT NULL,
    "amount" BIGINT NOT NULL,
    "paid" BIGINT NOT NULL,
    "categories" JSONB NOT NULL,

    PRIMARY KEY ("key", "uploadSeq"),
    CONSTRAINT "LedgerEntry_uploadSeq_fkey" FOREIGN KEY ("uploadSeq") REFERENCES "Upload" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Recommendation" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "topic" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "risk" TEXT NOT NULL,
    "flagged" JSONB NOT NULL,
    "agentId" TEXT,
    "sample" BOOLEAN NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "createdAt" TEXT NOT NULL,
    "decidedAt" TEXT
);

-- CreateIndex
CREATE INDEX "LedgerEntry_uploadSeq_idx" ON "LedgerEntry"("uploadSeq");

-- CreateIndex
CREATE INDEX "Recommendation_status_seq_idx" ON "Recommendation"("status", "seq");
