-- CreateTable
CREATE TABLE "Interview" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "company" TEXT NOT NULL,
    "category" TEXT,
    "difficulty" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "length" INTEGER NOT NULL,
    "timerSec" INTEGER,
    "jobDescription" TEXT NOT NULL DEFAULT '',
    "cv" TEXT NOT NULL DEFAULT '',
    "imported" BOOLEAN NOT NULL DEFAULT false,
    "importedScore" INTEGER,
    "shareKeyId" TEXT,
    "createdAt" TEXT NOT NULL,
    "activeAt" TEXT NOT NULL,
    "finishedAt" TEXT
);

-- CreateTable
CREATE TABLE "InterviewTurn" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "interviewId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "questionId" TEXT,
    "category" TEXT NOT NULL,
    "level" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "keyPoints" JSONB NOT NULL,
    "terms" JSONB NOT NULL,
    "followUp" JSONB,
    "wording" TEXT,
    "askJobKey" TEXT,
    "answer" TEXT,
    "answeredAt" TEXT,
    "seconds" INTEGER,
    "gradeJobKey" TEXT,
    "gradedBy" TEXT,
    "score" INTEGER,
    "feedback" JSONB,
    CONSTRAINT "InterviewTurn_interviewId_fkey" FOREIGN KEY ("interviewId") REFERENCES "Interview" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "InterviewReview" (
    "questionId" TEXT NOT NULL PRIMARY KEY,
    "dueAt" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "gradedBy" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "InterviewQuestion" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "category" TEXT NOT NULL,
    "level" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "keyPoints" JSONB NOT NULL,
    "terms" JSONB NOT NULL,
    "followUp" TEXT NOT NULL,
    "followUpPoints" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "InterviewNote" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "interviewId" TEXT,
    "text" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL,
    CONSTRAINT "InterviewNote_interviewId_fkey" FOREIGN KEY ("interviewId") REFERENCES "Interview" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Interview_shareKeyId_key" ON "Interview"("shareKeyId");

-- CreateIndex
CREATE INDEX "Interview_createdAt_id_idx" ON "Interview"("createdAt", "id");

-- CreateIndex
CREATE INDEX "InterviewTurn_questionId_seq_idx" ON "InterviewTurn"("questionId", "seq");

-- CreateIndex
CREATE INDEX "InterviewTurn_gradedBy_answeredAt_idx" ON "InterviewTurn"("gradedBy", "answeredAt");

-- CreateIndex
CREATE UNIQUE INDEX "InterviewTurn_interviewId_number_key" ON "InterviewTurn"("interviewId", "number");

-- CreateIndex
CREATE INDEX "InterviewReview_dueAt_idx" ON "InterviewReview"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "InterviewQuestion_id_key" ON "InterviewQuestion"("id");

-- CreateIndex
CREATE INDEX "InterviewQuestion_category_idx" ON "InterviewQuestion"("category");

-- CreateIndex
CREATE UNIQUE INDEX "InterviewNote_id_key" ON "InterviewNote"("id");

-- CreateIndex
CREATE INDEX "InterviewNote_interviewId_seq_idx" ON "InterviewNote"("interviewId", "seq");
