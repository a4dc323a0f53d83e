-- CreateTable
CREATE TABLE "MemoryChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "agentId" TEXT NOT NULL,
    "shelf" TEXT NOT NULL,
    "added" JSONB NOT NULL,
    "replaces" TEXT
);

-- CreateIndex
CREATE INDEX "MemoryChange_agentId_shelf_idx" ON "MemoryChange"("agentId", "shelf");
