-- AlterTable
ALTER TABLE "Channel" ADD COLUMN "loginId" TEXT CONSTRAINT "Channel_loginId_fkey" REFERENCES "Login" ("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- CreateIndex
CREATE UNIQUE INDEX "Channel_loginId_key" ON "Channel"("loginId");
