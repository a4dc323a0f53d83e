-- AlterTable
ALTER TABLE "Debate" ADD COLUMN "research" TEXT;
ALTER TABLE "Debate" ADD COLUMN "researchDetail" TEXT;
ALTER TABLE "Debate" ADD COLUMN "researchReason" TEXT;
