-- CreateTable
CREATE TABLE "ImportedRow" (
    "table" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "digest" TEXT NOT NULL,

    PRIMARY KEY ("table", "key")
);
