import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { TestRepository } from "@jarvis/core/testing/builds";
import { tempDir } from "@jarvis/test-kit";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { CHECKS } from "./checks/index.ts";
import { Database } from "./database.ts";
import { soak } from "./soak.ts";

const cleanUps = [];
let evidence;
beforeAll(async () => {
  evidence = await soak((cleanUp) => cleanUps.unshift(cleanUp), { seed: 1, kills: 10 });
}, 900_000);
afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

it.each(Object.keys(CHECKS))("after ten kills: %s", (claim) => {
  expect(CHECKS[claim](evidence)).toEqual([]);
});

function copyOf(folder, to = tempDir(onTestFinished)) {
  cpSync(folder, to, { recursive: true });
  return to;
}

const stored = (sql) => () => {
  const db = new Database(copyOf(path.dirname(evidence.db.file)));
  new Sqlite(db.file).unsafeMode().exec(`PRAGMA foreign_keys = OFF; ${sql}`).close();
  return { db };
};
const inRepository = (change) => () => {
  const repository = new TestRepository(onTestFinished);
  copyOf(evidence.repository.path, repository.path);
  change(repository);
  return { repository };
};
const witnessed = (change) => () => {
  const witnesses = copyOf(evidence.witnesses);
  change(witnesses);
  return { witnesses };
};
const commentAgain = (which) =>
  stored(`INSERT INTO Comment (id, postId, debateId, kind, author, authorName, content, createdAt)
    SELECT id || '2', postId, debateId, kind, author, authorName, content, createdAt FROM Comment WHERE ${which}`);

const DAMAGE = {
  "Every acknowledged write is there": ["Post", "Comment", "DevTask", "CronRun"].map((table) =>
    stored(`DELETE FROM ${table}`),
  ),
  "No write is stored twice": [commentAgain("kind = 'comment'")],
  "A debate has one of each turn, resolution and task": [
    ...["opening", "rebuttal", "resolution"].map((kind) => commentAgain(`kind = '${kind}'`)),
    stored("UPDATE DevTask SET postId = (SELECT postId FROM Debate)"),
  ],
  "No run started twice": [
    witnessed((folder) => appendFileSync(`${folder}/manual`, "again\n".repeat(11))),
    stored("UPDATE CronRun SET status = 'success', message = 'made up'"),
    stored("UPDATE CronRun SET attempts = 2"),
  ],
  "Each task is merged once": [
    inRepository((repository) => repository.git("commit", "--allow-empty", "--reuse-message=HEAD")),
    inRepository((repository) => repository.git("reset", "--hard", "HEAD^")),
    inRepository((repository) => repository.git("rm", "-f", "task-*")),
  ],
  "The repository is left tidy": [
    inRepository((repository) => repository.write({ "README.md": "Half" })),
    inRepository((repository) => repository.git("branch", "jarvis/left")),
    inRepository((repository) => writeFileSync(`${repository.path}/.git/HEAD.lock`, "")),
  ],
  "No kill failed a build": [stored("UPDATE Build SET state = 'failed', reason = 'git'")],
  "No work is stuck": [
    "Job SET state = 'running'",
    "Debate SET stage = 'rebuttals'",
    "Build SET state = 'queued'",
    "DevTask SET status = 'approved'",
    "CronRun SET status = 'waiting'",
    "ModelCall SET state = 'reserved'",
  ].map((change) => stored(`UPDATE ${change}`)),
  "What failed finishes when it is retried": [
    "Job SET state = 'failed'",
    "Debate SET stage = 'drafted'",
    "DevTask SET status = 'failed'",
  ].map((change) => stored(`UPDATE ${change}`)),
  "No process is orphaned": [
    async () => {
      const orphan = spawn("sh", ["-c", "read -r _", evidence.witnesses]);
      onTestFinished(() => void orphan.kill());
      await once(orphan, "spawn");
    },
  ],
  "Totals and indexes equal a recount": [
    "UPDATE Count SET n = n + 1 WHERE kind = 'comments'",
    "UPDATE ScoreTotal SET points = points + 1",
    "UPDATE MonthTotal SET points = points + 1",
    "UPDATE SpendTotal SET calls = calls + 1",
    "DELETE FROM RunTotal",
    ...["PostText", "CommentText", "TaskText"].map(
      (table) => `INSERT INTO ${table} (rowid, body) VALUES (-1, 'x')`,
    ),
  ].map(stored),
  "The database is sound": [
    stored("DELETE FROM Post"),
    stored(`CREATE INDEX Broken ON Post (title); PRAGMA writable_schema = ON;
      UPDATE sqlite_schema SET sql = 'CREATE INDEX Broken ON Post (type)' WHERE name = 'Broken'`),
  ],
  "Nothing went wrong in plain view": [
    () => ({ ledger: { surprises: ["500"] } }),
    () => ({ output: `${evidence.output}{"level":50,"msg":"A job threw"}\n` }),
  ],
  "Every kind of work and fault happened": [() => ({ counts: new Map([...evidence.counts, ["merge", 0]]) })],
};

it.each(Object.keys(CHECKS))("can tell that it is not so: %s", async (claim) => {
  for (const [i, damage] of DAMAGE[claim].entries())
    expect(CHECKS[claim]({ ...evidence, ...(await damage()) }), `damage ${i}`).not.toEqual([]);
});
