import path from "node:path";
import {
  fillBoard,
  fillFaults,
  fillInterviews,
  fillJobs,
  findScans,
  manyInvoices,
  recordQueries,
  TestCompany,
} from "@jarvis/core/testing";
import { ChannelServer } from "@jarvis/test-kit";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { createCaller } from "./root.ts";

const cleanUps = [];
let company, api;

beforeAll(async () => {
  company = await TestCompany.start((cleanUp) => cleanUps.unshift(cleanUp));
  await fillBoard(company.system, 10_000);
  await fillJobs(company.system, 100, 1000);
  await fillInterviews(company.system, 1000);
  api = createCaller(company.owner);
  await api.advisor.saveBusiness({ description: "", currency: "USD" });
  const ledger = await api.advisor.upload(new Blob([manyInvoices(6000)]).stream());
  await api.advisor.import({ ...ledger, name: "invoices.csv" });
  await company.idle();
}, 300_000);

afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

/** The queries that visit more than a tenth of any table that grows with the board. */
async function scansOf(work) {
  const queries = await recordQueries(async () => {
    await work();
    await company.idle();
  });
  expect(queries).not.toEqual([]);
  return findScans(path.join(company.system.env.DATA_DIR, "jarvis.db"), queries, {
    minRows: 5000,
    maxShare: 0.1,
  });
}

it("has 10,000 posts and 100,000 comments", async () => {
  expect(await api.board.stats()).toMatchObject({ posts: 10_000, comments: 100_000, active: 10 });
});

it("would notice a scan, also one along an index or in a write", async () => {
  const { db } = company.system;
  expect(await scansOf(() => db.comment.count({ where: { authorName: "Nobody" } }))).toEqual([
    expect.stringMatching(/^100000 rows of Comment/),
  ]);
  expect(
    await scansOf(() => db.post.findFirst({ where: { status: "resolved", authorName: "Nobody" } })),
  ).toHaveLength(1);
  expect(
    await scansOf(() => db.vote.updateMany({ where: { voter: "nobody" }, data: { reason: "None" } })),
  ).toHaveLength(1);
});

const FILTERS = {
  type: ["risk", "tech"],
  status: ["resolved", "paused", "active"],
  priority: ["urgent", "medium"],
  tag: ["tag7", "work", "unused"],
  author: ["infra-lead", "owner"],
};
const singles = Object.entries(FILTERS).flatMap(([name, values]) =>
  values.map((value) => ({ [name]: value })),
);

it("reads the feed under any one or two filters, from the top or deep in, without a scan", async () => {
  const filters = [{}, ...singles.flatMap((a, i) => singles.slice(i).map((b) => ({ ...a, ...b })))];
  const read = async () => {
    for (const filter of filters)
      for (const cursor of [null, 4000]) await api.board.feed({ ...filter, cursor, limit: 20 });
  };
  expect(await scansOf(read)).toEqual([]);
});

it.each([
  [
    "the board",
    () =>
      Promise.all([
        api.board.stats(),
        api.board.insights(),
        api.inbox.needsYou(),
        api.settings.get(),
        api.agents.list(),
      ]),
  ],
  [
    "a post",
    () =>
      Promise.all([
        api.board.get({ id: "p5000" }),
        api.tools.research({ debateId: "d401" }),
        api.board.related({ postId: "p5000" }),
        api.board.export({ postId: "p5000" }),
        api.devTasks.list({ postId: "p5000" }),
      ]),
  ],
  [
    "the editor",
    () => api.board.preview({ title: "The database and topic7", content: "We should look at each invoice." }),
  ],
  [
    "searches",
    () =>
      Promise.all(
        ["database", "invoice", "latency", "invoice latency", "nowhere"].map((query) =>
          api.board.search({ query }),
        ),
      ),
  ],
  [
    "filtered searches",
    async () => {
      for (const query of ["should", "database", "invoice", "latency"])
        for (const filter of singles) await api.board.search({ query, ...filter });
    },
  ],
  [
    "the palette's tasks",
    () => Promise.all([api.devTasks.search({ query: "work" }), api.devTasks.list({ id: "t7" })]),
  ],
  [
    "the decision log",
    () =>
      Promise.all(
        [undefined, "waiting", "worked", "failed", "not_tried"].map((outcome) =>
          api.decisions.log({ outcome }),
        ),
      ),
  ],
  ["the leaderboard", () => Promise.all(["30d", "all"].map((period) => api.scoring.leaderboard({ period })))],
  [
    "the agents",
    () =>
      Promise.all([
        api.agents.get({ id: "infra-lead" }),
        api.scoring.record({ id: "infra-lead" }),
        api.agents.generations(),
        api.agents.snapshot({ number: 1 }),
      ]),
  ],
  [
    "an agent's memory",
    async () => {
      await api.memory.tell({ agentId: "infra-lead", text: "There is one server." });
      await Promise.all([api.memory.get({ agentId: "infra-lead" }), api.memory.legacies()]);
    },
  ],
  [
    "the advisor",
    () => Promise.all([api.advisor.get(), api.advisor.figures(), api.advisor.recommendations({})]),
  ],
  [
    "the wiki",
    async () => {
      await api.wiki.save({ path: "Invoices", content: "Each invoice is in the [[database]]." });
      await api.wiki.question(await api.wiki.ask({ question: "Which database has the invoice?" }));
      await Promise.all([api.wiki.view({ path: "Invoices" }), api.wiki.search({ query: "invoice" })]);
    },
  ],
  ["the auto-poster", () => api.autoPoster.get()],
  [
    "the scripts' lists",
    async () => {
      for (const filter of [
        {},
        { status: ["resolved"] },
        { status: ["open", "in_progress"], olderThanMinutes: 30 },
        { hasConsensus: true },
        { ids: ["p7", "p70"] },
      ])
        for (const cursor of [null, "p4000"]) await api.board.list({ ...filter, cursor, limit: 20 });
      await Promise.all([api.consensus.requests(), api.scoring.points(), api.board.concludeOverdue()]);
    },
  ],
  [
    "the guests",
    async () => {
      await api.guest.board();
      for (const postId of ["p5", "p500", "p5000"]) await api.board.share({ postId, shared: true });
      await api.guest.board();
      await api.board.share({ postId: "p500", shared: false });
    },
  ],
  [
    "a consensus, and its task's run",
    async () => {
      await api.consensus.post({ postId: "p9999", markdown: "### HIGH\n- [ ] **Do this**\n  In this way." });
      const [{ id }] = (await api.devTasks.list({ postId: "p9999" })).items;
      for (const status of ["approved", "in_progress", "failed"])
        await api.devTasks.move({ id, status, log: status });
      await api.devTasks.delete({ id });
    },
  ],
  [
    "the jobs",
    async () => {
      await Promise.all([api.crons.list(), api.crons.timeline(), api.crons.logs({ id: "job-7" })]);
      for (const filter of [{}, { failedOnly: true }, { query: "refused" }, { cursor: 7500 }])
        await api.crons.runs({ id: "job-7", ...filter });
    },
  ],
  [
    "a run, and its diagnosis",
    async () => {
      await api.crons.runNow({ id: "job-8" });
      await company.idle();
      await api.crons.escalate({ ...(await api.crons.diagnose({ id: "job-8" })), to: "task" });
    },
  ],
  [
    "reports",
    async () => {
      for (const kind of ["daily", "weekly", "monthly"]) {
        const { postId } = await api.reports.make({ kind });
        await Promise.all([api.reports.get({ postId }), api.reports.list({ kind }), api.reports.list()]);
      }
      await api.reports.make({ kind: "monthly", day: "2027-03-02" });
    },
  ],
  [
    "a notice",
    async () => {
      const service = await ChannelServer.start(onTestFinished, "ntfy", company.clock);
      const channel = await api.notices.add({ name: "Phone", target: service.target });
      await api.devTasks.create({ title: "Tell the owner" });
      await company.pass(3000);
      await api.notices.pushKey();
      await api.notices.channels();
      await api.notices.remove(channel);
      expect(service.messages).toHaveLength(1);
    },
  ],
  [
    "a skill",
    async () => {
      const server = { kind: "stdio", address: "exit 1" };
      const skill = await api.skills.add({ name: "Dead", server, agentIds: [] });
      await company.idle();
      expect(await api.skills.list()).toMatchObject([{ problem: { reason: "ended" } }]);
      await api.skills.remove(skill);
    },
  ],
  [
    "the office",
    async () => {
      await Promise.all([api.office.state(), api.office.spend(), api.office.chat({ room: "sre" })]);
      await api.office.summarise({ room: "executive" });
      await api.office.ask({ room: "cron", text: "What is failing?" });
    },
  ],
  [
    "the concierge's tools",
    async () => {
      const steps = [
        {
          search_board: { query: "pricing" },
          read_post: { id: "p42" },
          list_tasks: { status: "failed" },
          read_failures: {},
        },
        { read_job_runs: {}, read_spend: {}, propose_task: { title: "Buy a disk" } },
      ].map((calls) => ({ tool: Object.entries(calls).map(([name, input]) => ({ name, input })) }));
      // The office's question may still be waiting for its turn.
      company.model.reply = ({ user }) => (user.includes("What broke?") ? steps.shift() : undefined);
      const answer = await api.office.ask({ room: "concierge", text: "What broke?" });
      await company.pass(5 * 60_000);
      const { calls } = await api.office.message(answer);
      expect(calls.map(({ state }) => state)).toEqual([...Array(6).fill("done"), "waiting"]);
      await api.tools.decide({ id: calls[6].id, allow: true });
    },
  ],
  [
    "an interview",
    async () => {
      const { id } = await api.interview.start({ company: "fintech", category: "kafka" });
      await api.interview.answer({ id, text: "I would add consumers." });
      // The filled ledger has calls in the last minute, which hold the next ones back.
      await company.pass(2 * 60_000);
      await api.interview.shared(await api.interview.share({ id }));
      await Promise.all([
        api.interview.list(),
        api.interview.progress(),
        api.interview.review(),
        api.interview.notes(),
      ]);
      await api.interview.delete({ id });
    },
  ],
  [
    "the monitors, the conditions and the pauses",
    async () => {
      const id = "infra-lead";
      await api.governance.setBudget({ id, dailyUsd: 5, dailyTokens: null });
      await Promise.all([api.governance.conditions(), api.governance.condition({ id })]);
      await api.governance.pauseAll();
      await api.inbox.needsYou();
      await api.governance.resumeAll();
      // Enough of each fault for every monitor to read all that it can.
      await fillFaults(company.system, id);
      await company.pass(5000);
      const { alerts } = await api.inbox.needsYou();
      expect(alerts.map(({ monitor }) => monitor)).toEqual(
        expect.arrayContaining([
          "spend_spike",
          "looping",
          "repeated_failures",
          "unusable_replies",
          "late_approvals",
        ]),
      );
      await api.governance.resume({ id });
    },
  ],
  ["a vote", () => api.scoring.vote({ commentId: "c42-1", kind: "best" })],
  ["a check-back", () => api.decisions.answer({ debateId: "d401", outcome: "worked" })],
  [
    "an edit and a deletion",
    async () => {
      await api.board.edit({ postId: "p43", title: "Another title" });
      await api.board.deleteComment({ commentId: "c43-9" });
      await api.board.delete({ postId: "p43" });
    },
  ],
  [
    "a whole debate",
    async () => {
      const { id } = await api.board.create({
        title: "The database again",
        content: "We should look at topic7.",
      });
      await api.board.conclude({ postId: id });
      // The filled ledger has calls in the last minute, which hold the next ones back.
      await company.pass(5 * 60_000);
      expect(await company.view(id)).toMatchObject({ status: "resolved", troubledJobs: [] });
    },
  ],
])("serves %s without a scan", async (_, work) => {
  expect(await scansOf(work)).toEqual([]);
});
