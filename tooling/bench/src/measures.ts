// What is measured. Each read is first checked for the answer that the seed should give.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { fanOutP99 } from "./fan-out.ts";
import { type Client, query, type Request } from "./http.ts";
import { prose } from "./prose.ts";
import { JOBS } from "./seed.ts";
import { medianMs, perSecond } from "./timing.ts";

interface Bench {
  /** Sends an agent key. */
  script: Client;
  /** Sends the owner's cookie, as a page does. The floor has none. */
  page?: Client;
  posts: number;
  ms: number;
}

export interface Measure {
  name: string;
  unit: "ms" | "a second";
  /** Undefined where the floor has nothing like it. */
  run(bench: Bench): Promise<number> | undefined;
}

const TEXTS = prose(500, 1200);
let written = 0;

function newPost(type: string, title: string = `Question ${randomUUID()}`): Request {
  const content = TEXTS[written++ % TEXTS.length];
  return { path: "/api/posts", body: { title, content, type, author: "jarvis" } };
}

/** All over the board, and never the same twice running. */
function anyPost(posts: number): () => string {
  let n = 0;
  return () => `p${1 + ((n += 7919) % posts)}`;
}

/** The length of the first array in a reply, however it is wrapped. */
function rowsIn(reply: unknown): number | undefined {
  if (typeof reply !== "object" || reply === null) return undefined;
  return Array.isArray(reply) ? reply.length : Object.values(reply).map(rowsIn).find(Boolean);
}

async function read(client: Client, call: Request, rows: number, ms: number): Promise<number> {
  assert.equal(rowsIn(await client.json(call)), rows, `The rows of ${call.path}`);
  return medianMs(client, () => call, ms);
}

function ofScript(name: string, path: string, rows: number): Measure {
  return { name, unit: "ms", run: ({ script, ms }) => read(script, { path }, rows, ms) };
}

function ofPage(name: string, call: Request, rows: number): Measure {
  return { name, unit: "ms", run: ({ page, ms }) => page && read(page, call, rows, ms) };
}

function discussions({ script, page, ms }: Bench): Promise<number> | undefined {
  return page && perSecond(script, () => newPost("discussion"), ms);
}

/** With no model. The reads come first, while the board is as it was seeded. */
export const MEASURES: Measure[] = [
  ofScript("List of 50", "/api/posts?limit=50", 50),
  ofPage("The page's list of 50", query("board.feed", { limit: 50 }), 50),
  ofScript("Search, word in 69%", "/api/posts?search=database&limit=20", 20),
  ofScript("Search, word in 4%", "/api/posts?search=invoice&limit=20", 20),
  ofPage("The page's search, word in 69%", query("board.search", { query: "database" }), 20),
  ofPage("The page's search, word in 4%", query("board.search", { query: "invoice" }), 20),
  {
    name: "One post, 10 clients",
    unit: "a second",
    async run({ script, posts, ms }) {
      const id = anyPost(posts);
      const next = (): Request => ({ path: `/api/posts/${id()}` });
      assert.equal(rowsIn(await script.json(next())), 10, "The comments of a post");
      return perSecond(script, next, ms);
    },
  },
  {
    name: "The page's post, 10 clients",
    unit: "a second",
    run({ page, posts, ms }) {
      const id = anyPost(posts);
      return page && perSecond(page, () => query("board.get", { id: id() }), ms);
    },
  },
  ofScript("100 jobs", "/api/crons", JOBS),
  {
    name: "Write to 500 clients, p99",
    unit: "ms",
    run: ({ script, ms }) =>
      fanOutP99(script, { path: "/api/events" }, (title) => newPost("note", title), ms),
  },
  {
    name: "Write to 500 pages, p99",
    unit: "ms",
    run: ({ page, ms }) =>
      page && fanOutP99(page, query("live.events"), (title) => newPost("note", title), ms),
  },
  {
    name: "Create a note, 10 clients",
    unit: "a second",
    run: ({ script, ms }) => perSecond(script, () => newPost("note"), ms),
  },
  {
    name: "Create with a checklist review",
    unit: "a second",
    run: discussions,
  },
];

/** For a company with a model, and a key that is past its allowance: each debate waits for the owner. */
export const HELD_DISCUSSIONS: Measure = {
  name: "Create with a held debate",
  unit: "a second",
  run: discussions,
};
