-- CreateTable
CREATE TABLE "Skill" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "prefix" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "sealedAddress" TEXT NOT NULL,
    "sealedSecrets" JSONB NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "agentIds" JSONB NOT NULL,
    "tools" JSONB NOT NULL,
    "leftOut" JSONB NOT NULL,
    "checking" BOOLEAN NOT NULL DEFAULT false,
    "checkedAt" TEXT,
    "fault" TEXT,
    "detail" TEXT,
    "createdAt" TEXT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Skill_id_key" ON "Skill"("id");

-- CreateIndex
CREATE UNIQUE INDEX "Skill_prefix_key" ON "Skill"("prefix");
