import { clip, createPostInput, idInput, LIMITS, postSubject, requiredText, rulesFor } from "@jarvis/core";
import { z } from "zod";
import { untracked } from "../../untracked.ts";
import { describeDebate, describeResolution, type Names, type Post, stateOf } from "../debate.ts";
import { type Call, linkTo, tool } from "../tool.ts";
import { cursor, limit, priority } from "./inputs.ts";

/** Under the 30 s for which `jarvis mcp` waits, and the 60 s of most clients. */
const MAX_WAIT_SECONDS = 25;
const CONTENT = 6000;
const COMMENT = 1500;
const COMMENTS = 20;
/** Hits that are looked through for decisions. */
const HITS_READ = 100;

const query = requiredText(LIMITS.query).describe('Words that must all be there, or a "quoted phrase"');

const askBoard = tool({
  name: "ask_board",
  title: "Ask the board",
  description:
    "Put a question to the company's agents, who debate it and draft a resolution that records any dissent. " +
    "It returns at once: call read_post with wait_seconds for the answer. A debate costs about eleven model calls.",
  access: "agent",
  input: z.object({
    title: createPostInput.shape.title.describe("The question or the proposal, in one line"),
    content: createPostInput.shape.content.describe(
      "Markdown, with the facts that the agents need: they cannot see your files. List any options to choose from",
    ),
    type: z
      .enum(["discussion", "strategy", "tech", "ops", "risk", "review", "inquiry"])
      .default("discussion"),
    priority,
  }),
  async run(call, args) {
    const post = await call.api.board.get(await call.api.board.create(args));
    const debate = post.debates.at(-1);
    return {
      ...headingOf(call, post),
      debate: debate && describeDebate(debate, await namesOf(call)),
      note: call.url ? null : "The server is not running. The debate begins when it starts.",
    };
  },
});

const readPost = tool({
  name: "read_post",
  title: "Read a post",
  description:
    "A post, the state of its latest debate, each agent's position, and the resolution with its dissent.",
  access: "reader",
  input: z.object({
    id: idInput,
    wait_seconds: z
      .int()
      .min(0)
      .max(MAX_WAIT_SECONDS)
      .default(0)
      .describe("While the agents are speaking, wait up to this long for them to finish"),
    comments: z
      .boolean()
      .default(false)
      .describe(`Add the last ${COMMENTS} comments, with the full arguments`),
  }),
  async run(call, { id, wait_seconds, comments }) {
    if (wait_seconds > 0 && call.url) await waitForDebate(call, id, wait_seconds);
    const post = await call.api.board.get({ id });
    const debate = post.debates.at(-1);
    const said = post.comments.filter(({ deletedAt }) => !deletedAt);
    return {
      ...headingOf(call, post),
      author: post.authorName,
      content: clip(post.content, CONTENT),
      debate: debate && describeDebate(debate, await namesOf(call)),
      troubles: [...new Set(post.troubledJobs.map(({ reason }) => reason))].join(", "),
      commentCount: said.length,
      comments: comments
        ? said
            .slice(-COMMENTS)
            .map(({ authorName, content }) => ({ authorName, text: clip(content, COMMENT) }))
        : null,
    };
  },
});

const searchBoard = tool({
  name: "search_board",
  title: "Search the board",
  description: "Find posts by the words in them or in their comments. Without a query, the newest posts.",
  access: "reader",
  input: z.object({
    query: query.optional(),
    status: z.enum(["active", "resolved"]).optional(),
    limit,
    cursor,
  }),
  async run(call, { query, ...page }) {
    const { items, nextCursor } = await (query
      ? call.api.board.search({ query, ...page })
      : call.api.board.feed(page));
    const posts = items.map((post) => ({
      ...headingOf(call, post),
      snippet: "snippet" in post ? post.snippet.map(({ text }) => text).join("") : null,
    }));
    return { posts, nextCursor };
  },
});

const searchDecisions = tool({
  name: "search_decisions",
  title: "Search decisions",
  description:
    "What was decided about a subject: final resolutions with their reasons, their dissent and how they turned out.",
  access: "reader",
  input: z.object({ query, limit: z.int().min(1).max(10).default(5) }),
  async run(call, { query, limit }) {
    const names = await namesOf(call);
    const { items } = await call.api.board.search({ query, limit: HITS_READ });
    const decisions: object[] = [];
    for (const { id } of items.filter(({ type, sample }) => rulesFor(type) && !sample)) {
      const post = await call.api.board.get({ id });
      const decided = post.debates.findLast(({ resolution }) => resolution?.number);
      if (!decided) continue;
      const reopened = decided !== post.debates.at(-1) || null;
      decisions.push({ ...headingOf(call, post), ...describeResolution(decided, names), reopened });
      if (decisions.length === limit) break;
    }
    return { decisions };
  },
});

export const BOARD_TOOLS = [askBoard, readPost, searchBoard, searchDecisions];

function headingOf(
  call: Call,
  {
    id,
    title,
    type,
    status,
    createdAt,
    sample,
  }: Pick<Post, "id" | "title" | "type" | "status" | "createdAt" | "sample">,
): object {
  return { id, title, type, status, createdAt, sample: sample || null, url: linkTo(call, "/posts", id) };
}

async function namesOf({ api }: Call): Promise<Names> {
  return new Map((await api.agents.list()).map(({ id, name }) => [id, name]));
}

/** It listens before it first looks, so that the end cannot fall between the two. */
async function waitForDebate(call: Call, id: string, seconds: number): Promise<void> {
  for await (const frame of untracked(await call.within(seconds).live.events())) {
    if (frame.kind !== "ready" && (frame.kind !== "event" || frame.event.subject !== postSubject(id)))
      continue;
    const debate = (await call.api.board.get({ id })).debates.at(-1);
    if (!debate || stateOf(debate) !== "debating") return;
  }
}
