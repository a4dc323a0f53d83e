// The floor: a bare Node server that answers the same calls from the same indexes, and checks nothing.
import { randomUUID } from "node:crypto";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import Sqlite from "better-sqlite3";

const sqlite = new Sqlite("jarvis.db");
sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");

const list = sqlite.prepare(`SELECT p.*,
    (SELECT group_concat(author) FROM Comment WHERE postId = p.id AND kind != 'resolution') AS commenters,
    (SELECT content FROM Comment WHERE debateId = d.id AND kind = 'resolution') AS consensus
  FROM Post p LEFT JOIN Debate d ON d.postId = p.id ORDER BY p.seq DESC LIMIT 50`);
const search = sqlite.prepare(`SELECT p.* FROM (
    SELECT rowid AS seq FROM PostText(?) ORDER BY bm25(PostText, 10, 6, 1) LIMIT 20) JOIN Post p USING (seq)`);
const post = sqlite.prepare<[string], object>("SELECT * FROM Post WHERE id = ?");
const comments = sqlite.prepare(
  "SELECT id, author, authorName, content, createdAt FROM Comment WHERE postId = ? ORDER BY seq",
);
const jobs = sqlite.prepare("SELECT * FROM Cron");
const runs = sqlite.prepare(
  "SELECT status, at, message FROM CronRun WHERE cronId = ? ORDER BY at DESC LIMIT 20",
);
const insert = sqlite.prepare(`
  INSERT INTO Post (id, title, content, type, priority, tags, author, authorName, createdAt, updatedAt)
  VALUES (:id, :title, :content, :type, 'medium', '[]', :author, :author, :now, :now) RETURNING *`);

const streams = new Set<ServerResponse>();

function create(body: object): unknown {
  const row = insert.get({ ...body, id: randomUUID(), now: new Date().toISOString() });
  const frame = `data: ${JSON.stringify(row)}\n\n`;
  for (const stream of streams) stream.write(frame);
  return row;
}

function read({ pathname, searchParams }: URL): unknown {
  const [, , what, id] = pathname.split("/");
  if (what === "crons")
    return (jobs.all() as { id: string }[]).map((job) => ({ ...job, runs: runs.all(job.id) }));
  if (id) return { ...post.get(id), comments: comments.all(id) };
  return searchParams.has("search") ? search.all(searchParams.get("search")) : list.all();
}

const server = createServer((req, res) => {
  const send = (body: unknown): void => void res.end(JSON.stringify(body));
  if (req.method === "POST") return void json(req).then((body) => send(create(body as object)));
  if (req.url !== "/api/events") return send(read(new URL(req.url ?? "", "http://floor")));
  streams.add(res.on("close", () => streams.delete(res)));
  res.flushHeaders();
}).listen(0, "127.0.0.1", () => {
  console.log(`running at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
