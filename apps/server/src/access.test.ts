// Who may do what. A procedure or route that has no row here fails the test.
import { appRouter, REST_CALLS } from "@jarvis/api";
import { signInOverHttp } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";

const OWNER = "owner ownerKey";
const AGENT = `agentKey ${OWNER}`;
const READER = `readKey ${AGENT}`;
const ANYONE = `anonymous guest ${READER}`;

const WHO_MAY = {
  [ANYONE]: "access.setUp, access.status, interview.shared, GET /health, GET /openapi.json",

  [`guest ${OWNER}`]: "guest.board, guest.changes, guest.post, guest.search",

  [`guest ${READER}`]: "GET /posts, GET /posts/:id, GET /events",

  [READER]: `
    agents.list, board.feed, board.get, board.list, board.search, board.stats, consensus.requests,
    crons.diagnosis, crons.get, crons.list, crons.logs, crons.metrics, crons.run, crons.runs, crons.timeline, devTasks.get,
    devTasks.attemptLog, devTasks.list, devTasks.mostUrgent, devTasks.search, live.events, scoring.points, scoring.tierHistory,
    settings.posting,
    office.briefing, GET /entity/:id/briefing,
    GET /agents/scores, GET /agents/tier-history, GET /board-status, GET /dev-tasks, GET /dev-tasks/:id,
    GET /personas, GET /posts/:id/consensus, GET /posts/:id/peer-votes, GET /posts/pending-conclude,
    GET /posts/pending-consensus, GET /settings/board,
    GET /crons, GET /crons/:id, GET /crons/:id/logs, GET /diagnose/:id, GET /system-metrics`,

  [AGENT]: `
    agents.sendPersonas, board.comment, board.concludeOverdue, board.create, board.react, consensus.ask,
    consensus.post, crons.diagnose, crons.reportMetrics,
    devTasks.create, devTasks.edit, devTasks.estimate, devTasks.log, devTasks.move, polls.answer,
    polls.create, scoring.peerVotes, scoring.setTier, scoring.vote,
    PATCH /dev-tasks/:id, POST /agents/tier-history, POST /dev-tasks, POST /posts, POST /posts/:id/comments,
    POST /posts/:id/consensus, POST /posts/:id/peer-votes, POST /posts/auto-close, PUT /personas,
    reports.make, POST /reports/generate,
    POST /diagnose, POST /system-metrics`,

  [OWNER]: `
    access.changePassword, activity.list,
    advisor.advise, advisor.decide, advisor.figures, advisor.get, advisor.import, advisor.loadSample, advisor.preview,
    advisor.recommendations, advisor.removeSample, advisor.sampleFile, advisor.saveBusiness, advisor.undo, advisor.upload,
    agents.decidePersona, agents.edit, agents.fire, agents.generations, agents.get, agents.hire, agents.parts,
    agents.rehire, agents.rollBack, agents.setModel, agents.snapshot, agents.startGeneration,
    autoPoster.addStarterTopics, autoPoster.configure, autoPoster.get, autoPoster.removeTopic, autoPoster.saveTopic,
    board.askIn, board.conclude, board.delete, board.deleteComment, board.edit, board.editComment, board.export,
    board.extend, board.insights, board.loadSample, board.pause, board.preview, board.related, board.removeSample,
    board.restart, board.resume, board.share, board.summarise,
    builds.answer, builds.approveSpec, builds.cancel, builds.dismiss, builds.list, builds.merge, builds.note,
    builds.output, builds.pause, builds.removeNote, builds.resume, builds.retry, builds.revert, builds.sendBack,
    builds.budget, builds.diff, builds.explain, builds.graph, projects.inspect, projects.test,
    devTasks.askCommentary, devTasks.commentary, devTasks.describe, devTasks.recordImpact,
    devTasks.plan, projects.add, projects.edit, projects.list, projects.remove, projects.setForPost,
    crons.cancel, crons.create, crons.definition, crons.delete, crons.dismiss, crons.edit, crons.pause,
    crons.escalate, crons.host, crons.importCrontab, crons.pingKey, crons.pingSetup, crons.previewCrontab,
    crons.replacePingKey, crons.previewSchedule, crons.runNow,
    decisions.answer, decisions.log, decisions.postpone,
    devTasks.approve, devTasks.approveMany, devTasks.delete, devTasks.rejectMany, devTasks.reopen,
    governance.condition, governance.conditions, governance.dismiss, governance.monitors, governance.pause,
    governance.pauseAll, governance.resume, governance.resumeAll, governance.setBudget, governance.setMonitor,
    interview.answer, interview.delete, interview.deleteNote, interview.deleteQuestion, interview.finish, interview.get,
    interview.gradeAgain, interview.list, interview.markMyself, interview.notes, interview.options, interview.progress,
    interview.questions, interview.resume, interview.review, interview.saveNote, interview.saveQuestion,
    interview.share, interview.start, interview.startReview, interview.unshare,
    inbox.dismiss, inbox.needsYou, inbox.retry, keys.create, keys.list, keys.revoke,
    memory.consolidate, memory.delete, memory.edit, memory.get, memory.legacies, memory.pin, memory.private,
    memory.rules, memory.saveRules, memory.tell,
    models.list, models.providers, models.remove, models.save, models.spend, models.test,
    office.ask, office.chat, office.commits, office.escalate, office.load, office.loadNow, office.message, office.spend, office.state,
    office.stop, office.summarise, POST /game/chat,
    tools.decide, tools.dismiss, tools.getCall, tools.list, tools.research, tools.setPermission,
    reports.configure, reports.get, reports.list, reports.narrate, reports.recount, reports.schedule,
    notices.add, notices.channels, notices.edit, notices.pair, notices.remove, notices.test,
    notices.addDevice, notices.pushKey, notices.resumeDevice,
    skills.add, skills.check, skills.edit, skills.editorSetUp, skills.list, skills.remove,
    polls.askPanel, polls.close, polls.delete,
    scoring.decideTier, scoring.leaderboard, scoring.rebuild, scoring.record, settings.get, settings.update,
    wiki.ask, wiki.markFolder, wiki.page, wiki.preview, wiki.question, wiki.questions, wiki.save, wiki.saveResolution,
    wiki.search, wiki.status, wiki.trash, wiki.tree, wiki.view,
    DELETE /dev-tasks/:id, DELETE /posts/:id, PATCH /posts/:id/pause, PATCH /settings/board,
    POST /posts/:id/extend, POST /posts/:id/force-close, POST /posts/:id/restart,
    PATCH /crons/:id, POST /crons/retry`,
};

async function start() {
  const { url } = await startInProcess(onTestFinished);
  const { cookie } = await signInOverHttp(url, PASSWORD);
  const owner = trpcClient(url, { cookie });
  const secretFor = async (scope) => (await owner.keys.create.mutate({ name: scope, scope })).secret;
  const callers = {
    anonymous: {},
    guest: { cookie: `jarvis-guest=${await secretFor("guest")}` },
    readKey: { "x-agent-key": await secretFor("read") },
    agentKey: { "x-agent-key": await secretFor("agent") },
    owner: { cookie },
    ownerKey: { "x-agent-key": await secretFor("owner") },
  };
  return { url, callers };
}

/** The status, which for a subscription is in its first frame. A stream is closed as soon as it has begun. */
async function statusOf(url, call, headers) {
  const type = appRouter._def.procedures[call]?._def.type;
  const [method, path] = type ? [type === "mutation" ? "POST" : "GET", `/trpc/${call}`] : call.split(" ");
  const response = await fetch(`${url}/api${path.replace(":id", "unknown")}`, {
    method,
    headers: { ...headers, "content-type": "application/json" },
    body: type === "mutation" ? "{}" : undefined,
  });
  let text = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (type !== "subscription" || /ready|cores|httpStatus/.test(text)) break;
  }
  return Number(/"httpStatus":(\d+)/.exec(text)?.[1] ?? response.status);
}

it("lets each kind of caller through to exactly what the table says", async () => {
  // Guests and strangers share an address's requests a minute, and the table has more than half that many rows.
  const [usual, forGuests] = [await start(), await start()];
  const found = {};
  for (const call of [...Object.keys(appRouter._def.procedures), ...REST_CALLS]) {
    const allowed = [];
    for (const name of Object.keys(usual.callers)) {
      const { url, callers } = name === "guest" ? forGuests : usual;
      const status = await statusOf(url, call, callers[name]);
      if (status === (name === "anonymous" ? 401 : 403)) continue;
      // Whatever it then makes of an empty input and an unknown id.
      expect([200, 400, 404, 409], `${call} as ${name}`).toContain(status);
      allowed.push(name);
    }
    found[call] = allowed.join(" ");
  }
  const rows = Object.entries(WHO_MAY).flatMap(([who, calls]) =>
    calls.split(",").map((call) => [call.trim(), who]),
  );
  expect(found).toEqual(Object.fromEntries(rows));
});

it("shows the owner's pages to the owner alone, and leads a guest to theirs", async () => {
  const { url, callers } = await start();
  const leads = async (name) => {
    const replies = ["/", "/posts/p1", "/post/p1", "/dev-tasks", "/guest/p1"].map((path) =>
      fetch(url + path, { headers: callers[name], redirect: "manual" }),
    );
    return (await Promise.all(replies)).map((reply) => reply.headers.get("location") ?? reply.status);
  };
  const login = (path) => `/login?next=${encodeURIComponent(path)}`;
  expect(await leads("owner")).toEqual([200, 200, "/posts/p1", 200, 200]);
  expect(await leads("guest")).toEqual(["/guest", "/guest/p1", "/posts/p1", login("/dev-tasks"), 200]);
  for (const name of ["anonymous", "readKey", "agentKey"])
    expect(await leads(name)).toEqual(["/login", login("/posts/p1"), "/posts/p1", login("/dev-tasks"), 200]);
});
