// Sources that are older than the documented format, or that break it.
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { readProfile } from "../agents/profile.ts";
import { listGenerations } from "../scoring/generations.ts";
import { TestCompany } from "../testing/index.ts";
import { time } from "./columns.ts";
import { comment, fullBoard, post, vote } from "./testing/full-board.ts";
import { feedIds, foundIds, importInto, readPages, reasons } from "./testing/importing.ts";

const AT = "2026-03-02 04:05:06";

async function imported(board) {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const report = await importInto(onTestFinished, company, board);
  await readPages(company);
  return { company, report, db: company.system.db };
}

it("imports an early board, with two tables and none of the later columns", async () => {
  const { company, report } = await imported({
    posts: [post("p", AT, { status: "open", resolved_at: "2026-03-02 05:00:00" })],
    comments: [comment("c", "p", AT)],
  });
  expect(report).toMatchObject({ tables: [{ added: 1 }, { added: 1 }], skipped: [], notes: [] });
  expect(await company.view("p")).toMatchObject({
    ...{ status: "resolved", resolvedAt: "2026-03-02T05:00:00.000Z", summary: null, comments: [{ id: "c" }] },
  });
  expect(await listGenerations(company.owner)).toMatchObject([{ number: 1 }]);
});

it.each([
  ["2026-03-02 04:05:06", "2026-03-02T04:05:06.000Z"],
  ["2026-03-02T04:05:06", "2026-03-02T04:05:06.000Z"],
  [" 2026-03-02 04:05:06.250 ", "2026-03-02T04:05:06.250Z"],
  ["2026-03-02T04:05:06.250Z", "2026-03-02T04:05:06.250Z"],
  ["2026-03-02 13:05:06 +09:00", "2026-03-02T04:05:06.000Z"],
  ["2026-03-02", "2026-03-02T00:00:00.000Z"],
  ["1772424306", "2026-03-02T04:05:06.000Z"],
  ["1772424306250", "2026-03-02T04:05:06.250Z"],
  ["2026-02-30 04:05:06", undefined],
  ["03/02/2026", undefined],
  ["04:05", undefined],
])("reads the time %j as %s in Seoul", (spelt, meant) => {
  vi.stubEnv("TZ", "Asia/Seoul");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(new Date(0).getHours()).toBe(9);
  expect(time(spelt)).toBe(meant);
});

it("orders by time across both spellings, and within a second as the rows were written", async () => {
  const { company, report } = await imported({
    posts: [
      post("last", "2026-03-02 23:00:00"),
      post("z", "2026-03-02T04:05:06.900Z"),
      post("a", AT),
      post("undated", "yesterday", { updated_at: null }),
      post("first", "2026-03-02T01:00:00.000Z"),
    ],
  });
  expect(await feedIds(company)).toEqual(["last", "undated", "a", "z", "first"]);
  expect(report.notes).toEqual([
    "Rows of posts with no readable created_at, dated like the row before: 1 (undated)",
  ]);
});

it("reads odd case, numbers as text and broken JSON, and keeps long text whole", async () => {
  const long = "word ".repeat(30_000) + "needle";
  const { company, report, db } = await imported({
    POSTS: [
      post("p", AT, {
        type: " Tech ",
        priority: "HIGH",
        status: "Resolved",
        channel: "AUTO",
        extra_ms: "60000",
      }),
      post("q", AT, { title: "t".repeat(300), content: long, tags: '["a", "b', priority: "asap" }),
      post(7, AT, {
        title: Buffer.from("바이트"),
        content: "a\0b",
        tags: JSON.stringify('["x",3,null,"\\ud800"]'),
      }),
      { id: null, created_at: AT, title: "No id" },
    ],
    comments: [comment("c", "p", AT, { author: "Infra-Lead", author_display: "", is_resolution: "0" })],
    dev_tasks: [
      {
        id: "t",
        status: "In Progress",
        estimated_minutes: "45",
        improvement_score: 99,
        user_visible: 1,
        created_at: AT,
      },
      {
        id: "u",
        status: "paused",
        execution_log: '[{"time":',
        attempt_history: "[null, 3]",
        review: "ok",
        created_at: AT,
      },
    ],
  });
  expect(await company.view("p")).toMatchObject({
    ...{ type: "tech", priority: "high", automatic: true, debate: { extraMs: 60_000 } },
    comments: [{ author: "infra-lead", kind: "comment", authorName: expect.stringMatching(/^\w+ \w+/) }],
  });
  expect(await company.view("q")).toMatchObject({ title: "t".repeat(300), content: long, tags: ["a", "b"] });
  expect(await foundIds(company, "needle")).toEqual(["q"]);
  expect(await company.view("7")).toMatchObject({
    title: "바이트",
    content: "a\uFFFDb",
    tags: ["x", "3", "\uFFFD"],
  });
  expect(await foundIds(company, '"no id"')).toHaveLength(1);
  expect(await db.devTask.findMany({ include: { log: true } })).toMatchObject([
    {
      status: "in_progress",
      outsideWork: true,
      estimatedMinutes: 45,
      improvementScore: null,
      userVisible: true,
    },
    { status: "awaiting_approval", log: [{ message: '[{"time":' }] },
  ]);
  expect(report.skipped).toEqual([]);
  expect(report.notes).toEqual(
    expect.arrayContaining([
      "Unreadable values of posts.priority, left out: 1 (q)",
      "Unreadable values of dev_tasks.improvement_score, left out: 1 (t)",
      "Unreadable values of dev_tasks.status, left out: 1 (u)",
      "Values of dev_tasks.review, which has no place here: 1 (u)",
    ]),
  );
});

it("stores each reply after its parent, and frees those whose parent cannot be", async () => {
  const reply = (id, parent_id, postId = "p") => comment(id, postId, AT, { parent_id });
  const { company, report } = await imported({
    posts: [post("p", AT), post("q", AT)],
    comments: [
      ...[reply("early", "late"), reply("late", null), reply("orphan", "gone"), reply("self", "self")],
      ...[
        reply("hen", "egg"),
        reply("egg", "hen"),
        reply("elsewhere", null, "q"),
        reply("stray", "elsewhere"),
      ],
    ],
  });
  expect((await company.view("p")).comments.map(({ id, parentId }) => `${id} ${parentId}`)).toEqual([
    ...["late null", "early late", "orphan null", "self null", "egg null", "hen egg", "stray null"],
  ]);
  expect(report.notes).toEqual([
    "Replies to no comment of their post, kept as comments: 4 (orphan, self, egg, …)",
  ]);
});

it("keeps the consensus of a note among its comments, once", async () => {
  const board = { posts: [post("n", AT, { type: "artifact", consensus_summary: "Ship it." })] };
  const { company } = await imported(board);
  await importInto(onTestFinished, company, board);
  expect(await company.view("n")).toMatchObject({
    debates: [],
    comments: [{ kind: "comment", content: "Ship it." }],
  });
});

it("gives no agent a name that another has", async () => {
  const persona = (id) => ({ id, display_name: "팀장", system_prompt: `You are ${id}.`, updated_at: AT });
  const { company, report } = await imported({ personas: [persona("infra-lead"), persona("finance-lead")] });
  expect((await readProfile(company.owner, { id: "finance-lead" })).persona).toMatchObject({
    name: "Gideon Marsh",
    brief: "You are finance-lead.",
  });
  expect(report.notes).toEqual([
    "Agents that keep their name, because the imported one is taken: 1 (finance-lead)",
  ]);
});

it("skips what has nowhere to go, each with its reason", async () => {
  const board = fullBoard();
  board.posts.push(post("backups", "2026-04-01 00:00:00"), post("x".repeat(201), AT));
  board.comments.push(
    comment("lost", "gone", AT),
    comment("on-note", "daily", AT),
    comment("daily", "daily", AT),
  );
  board.reactions.push(
    { id: "r2", target_id: "lost", author: "owner", emoji: "👍" },
    { id: "r3", target_id: "c1" },
  );
  board.polls.push({ id: "garbled", post_id: "backups", options: "Yes, No" });
  board.poll_votes.push(
    { id: "b2", poll_id: "poll", option_idx: 2, voter_id: "a" },
    { id: "b3", poll_id: "poll", option_idx: 0, voter_id: "OWNER" },
    { id: "b4", poll_id: "garbled", option_idx: 0, voter_id: "owner" },
  );
  board.peer_votes.push(
    vote("twice", "c2", "owner", "best"),
    vote("own", "c1", "infra-lead", "best"),
    vote("system", "c4", "data-team", "best"),
    vote("meh", "c1", "data-team", "okay"),
    vote("crossed", "c5", "data-team", "best"),
    vote("note", "on-note", "data-team", "best", { post_id: "daily" }),
  );
  board.tier_history.push(
    { id: "t3", agent_id: "data-team", to_tier: "emperor" },
    { id: "t4", agent_id: "owner" },
  );
  board.persona_generation_members.push(
    { id: "m5", generation_id: "g9" },
    { ...board.persona_generation_members[3], id: "m6" },
  );

  const { report } = await imported(board);
  expect(reasons(report)).toMatchObject({
    "posts/backups": "An earlier row has the same id.",
    [`posts/${"x".repeat(201)}`]: "Its id is too long.",
    "comments/lost": "Its post is not here.",
    "comments/daily": "Something else here has its id.",
    "reactions/r2": "Its comment is not here.",
    "reactions/r3": "It has no author or no emoji.",
    "polls/garbled": "Its options cannot be read.",
    "poll_votes/b2": "It is for none of the poll's options.",
    "poll_votes/b3": "Its voter has already answered the poll.",
    "poll_votes/b4": "Its poll is not here.",
    "peer_votes/twice": "Its voter already has a best vote on the post.",
    "peer_votes/own": "It is not for another agent's comment.",
    "peer_votes/system": "It is not for another agent's comment.",
    "peer_votes/meh": "It has no voter, or is neither best nor worst.",
    "peer_votes/crossed": "Its comment is on another post.",
    "peer_votes/note": "Its post is a note here, and a note has no votes.",
    "tier_history/t3": "It leads to no known tier.",
    "tier_history/t4": "It names no agent.",
    "persona_generation_members/m5": "Its generation is not here.",
    "persona_generation_members/m6": "Its agent is already a member of the generation.",
  });
});

/** The tables whose rows each become one row here. */
const BECOMES = {
  ...{ posts: "post", comments: "comment", reactions: "reaction", polls: "poll", poll_votes: "ballot" },
  ...{ peer_votes: "vote", dev_tasks: "devTask", tier_history: "tierChange" },
};

it("copes with any tables and columns missing, and with junk in any column", async () => {
  const whole = fullBoard();
  const tables = Object.keys(whole).filter((table) => table !== "posts");
  const columns = Object.entries(whole).flatMap(([table, rows]) =>
    [...new Set(rows.flatMap(Object.keys))].map((column) => `${table}.${column}`),
  );
  const junk = fc.constantFrom(
    null,
    "",
    "?",
    "[",
    "{}",
    "[[]]",
    "__proto__",
    -1,
    1e300,
    Buffer.from([0xff, 0]),
  );
  const damage = fc.record({
    lostTables: fc.subarray(tables, { maxLength: 3 }),
    lostColumns: fc.subarray(columns, { maxLength: 40 }),
    spoilt: fc.dictionary(fc.constantFrom(...columns), junk, { maxKeys: 20, size: "max" }),
  });

  await fc.assert(
    fc.asyncProperty(damage, async ({ lostTables, lostColumns, spoilt }) => {
      const board = fullBoard();
      for (const table of lostTables) Reflect.deleteProperty(board, table);
      for (const [table, rows] of Object.entries(board))
        for (const row of rows)
          for (const column of Object.keys(row)) {
            const name = `${table}.${column}`;
            if (lostColumns.includes(name)) Reflect.deleteProperty(row, column);
            else if (name in spoilt) row[column] = spoilt[name];
          }

      const { company, report, db } = await imported(board);
      for (const { table, found, added, alreadyThere, skipped } of report.tables) {
        expect([found, added + alreadyThere + skipped]).toEqual([board[table].length, found]);
        // A consensus is a comment too, and has no row of its own in the source.
        const where =
          table === "comments" ? { content: { not: fullBoard().posts[0].consensus_summary } } : {};
        if (table in BECOMES && !(table === "comments" && "posts.consensus_summary" in spoilt))
          expect(await db[BECOMES[table]].count({ where }), table).toBe(added);
      }
      company.clock.moveTo(company.clock.now() + 60_000);
      const again = await importInto(onTestFinished, company, board);
      expect(again.tables.filter(({ added }) => added > 0)).toEqual([]);
    }),
    { seed: 7, numRuns: 8 },
  );
});
