// For tests only: a company with rows in every table, made through the product's own verbs.
import { importBoard, setUpToken, signIn } from "@jarvis/core";
import { claudeAnswer, fullBoard, type TestCompany, writeBoard } from "@jarvis/core/testing";
import { TestRepository } from "@jarvis/core/testing/builds";
import { ChannelServer, type Defer, ModelServer, Notes, PushServer, StandIn } from "@jarvis/test-kit";
import { onceFor } from "../once.ts";
import type { Api } from "../rest/route.ts";
import { createCaller, type Inputs } from "../root.ts";

/** What the company holds, as a later release must find it. No secret here opens anything real. */
export interface Contents {
  password: string;
  loginId: string;
  keys: Record<"agent" | "read" | "guest", string>;
  /** Each is stored encrypted. */
  secrets: string[];
  reads: Read[];
}

/** A query, its input, and words that its answer has. */
type Read = [procedure: string, input: unknown, words: string];

interface Makings {
  defer: Defer;
  company: TestCompany;
  api: Api;
  /** Calls as an agent key. */
  key: Api;
}

const MINUTE = 60_000;
const PASSWORD = "a password for tests";
const SECRETS = {
  job: "job-secret-for-tests",
  project: "project-secret-for-tests",
  skill: "skill-secret-for-tests",
};
const LONG_TEXT = `데이터베이스 and the Büro lease. ${"It has been $12 for three years. ".repeat(15)}`;

/** `company` must be new, and have no password. */
export async function fillCompany(defer: Defer, company: TestCompany): Promise<Contents> {
  const api = createCaller(company.owner);
  const token = (await setUpToken(company.system)) ?? "";
  const profile = { ownerName: "Ada Quenby", company: "A joinery of one", timeZone: "Asia/Seoul" };
  await api.access.setUp({ ...profile, token, password: PASSWORD });
  const keyFor = async (scope: keyof Contents["keys"]): Promise<string> =>
    (await api.keys.create({ name: `The ${scope} key`, scope })).secret;

  const reads: Read[] = [["settings.get", undefined, profile.company]];
  const parts = [
    connect,
    debate,
    importOldBoard,
    staff,
    build,
    runJobs,
    keepWiki,
    keepBooks,
    interview,
    chat,
  ];
  for (const part of parts) {
    reads.push(...(await part({ defer, company, api, key: createCaller(company.key) })));
    await company.pass(MINUTE);
  }
  const loginId = (await signIn(company.system, PASSWORD)) ?? "";
  const { publicKey } = await api.notices.pushKey();
  const { subscription } = (await PushServer.start(defer)).subscribe(publicKey);
  const phone = createCaller({ ...company.system, actor: { kind: "owner", loginId } });
  await phone.notices.addDevice({ name: "In my pocket", language: "ko", subscription });
  reads.push(["notices.pushKey", undefined, publicKey], ["notices.channels", undefined, "In my pocket"]);
  const keys = { agent: await keyFor("agent"), read: await keyFor("read"), guest: await keyFor("guest") };
  await company.pass(MINUTE);
  return {
    ...{ password: PASSWORD, loginId, keys },
    secrets: [...Object.values(SECRETS), ModelServer.KEY, ChannelServer.SECRET, subscription.keys.auth],
    reads: [...reads, ["keys.list", undefined, "The guest key"], ["activity.list", {}, "access.signed_in"]],
  };
}

async function connect({ defer, company, api }: Makings): Promise<Read[]> {
  await api.models.save({ id: "anthropic", apiKey: ModelServer.KEY });
  const { target } = await ChannelServer.start(defer, "ntfy", company.clock);
  await api.notices.add({ name: "The workshop", target: target as Inputs["notices"]["add"]["target"] });
  const secrets = [{ name: "Authorization", value: SECRETS.skill }];
  const server = { kind: "http", address: await new Notes(defer).listen(), secrets } as const;
  await api.skills.add({ name: "Notes", server, agentIds: ["infra-lead"] });
  await api.tools.setPermission({ tool: "read_spend", level: "deny" });
  return [
    ["models.providers", undefined, "anthropic"],
    ["notices.channels", undefined, "The workshop"],
    ["skills.list", undefined, "add_note"],
    ["tools.list", {}, "deny"],
  ];
}

async function importOldBoard({ defer, company }: Makings): Promise<Read[]> {
  await importBoard(company.owner, { file: writeBoard(defer, fullBoard()) });
  return [["board.get", { id: "backups" }, "Verify the nightly backup"]];
}

async function debate({ company, api, key }: Makings): Promise<Read[]> {
  const post = { title: "Raise the price to $16", content: LONG_TEXT, type: "strategy", tags: ["Büro"] };
  const { id: postId } = await api.board.create({ ...post, panelSize: 3 });
  await company.idle();
  await api.board.summarise({ postId });
  await api.board.comment({ postId, content: "Mind the churn, please." });
  await api.board.react({ postId, emoji: "👍" });
  const poll = await api.polls.create({ postId, question: "From when?", options: ["April", "May"] });
  await api.polls.answer({ pollId: poll.id, option: 1 });
  await api.board.conclude({ postId });
  const { debate: round } = await company.settled(postId);
  await api.board.share({ postId, shared: true });
  await api.decisions.answer({ debateId: round?.id ?? "", outcome: "worked", note: "Nobody left." });

  await api.autoPoster.configure({ on: true });
  await company.pass(31 * MINUTE);
  await api.autoPoster.configure({ on: false });
  await api.autoPoster.saveTopic({ title: "Open on Saturdays" });
  const report = await key.reports.make({ kind: "daily" });
  return [
    ["board.get", { id: postId }, "Mind the churn, please."],
    ["board.get", { id: postId }, "From when?"],
    ["board.feed", { tag: "büro" }, post.title],
    ["board.search", { query: "베이스 churn" }, postId],
    ["guest.board", undefined, post.title],
    ["decisions.log", {}, "Nobody left."],
    ["autoPoster.get", undefined, "Open on Saturdays"],
    ["reports.list", {}, report.postId],
    ["models.spend", undefined, "opening"],
  ];
}

async function staff({ api, key }: Makings): Promise<Read[]> {
  const persona = { name: "Mira Holt", role: "Buyer", lens: "Timber prices", brief: "You buy the wood." };
  const { id } = await api.agents.hire(persona);
  await api.scoring.setTier({ id, tier: "team_lead", reason: "She saved a tenth." });
  await api.agents.startGeneration({ name: "Second spring" });
  await key.agents.sendPersonas({ personas: [{ id: "data-team", name: "Dana Figg", brief: "You count." }] });
  await api.governance.setBudget({ id, dailyUsd: 0.25, dailyTokens: null });
  await api.memory.tell({ agentId: id, text: "We buy no tropical wood." });
  await api.memory.saveRules({ text: "- We take no loans", version: (await api.memory.rules()).version });
  return [
    ["agents.get", { id }, persona.brief],
    ["agents.generations", undefined, "Second spring"],
    ["scoring.tierHistory", { agentId: id }, "She saved a tenth."],
    ["scoring.leaderboard", { period: "all" }, id],
    ["governance.condition", { id }, "0.25"],
    ["inbox.needsYou", undefined, "Dana Figg"],
    ["memory.get", { agentId: id }, "We buy no tropical wood."],
    ["memory.rules", undefined, "We take no loans"],
  ];
}

async function build({ defer, company, api }: Makings): Promise<Read[]> {
  const { file: program } = new StandIn(defer, "claude").plays(
    { before: "echo 16 > price", events: claudeAnswer("The price is 16.") },
    { events: claudeAnswer('{"verdict": "approved"}') },
  );
  const { id: projectId } = await api.projects.add({
    ...{ name: "The shop", path: new TestRepository(defer).path, agent: { kind: "claude", program } },
    ...{ sandbox: false, allowHosted: true, secrets: [{ name: "DEPLOY_KEY", value: SECRETS.project }] },
  });
  await api.projects.edit({ id: projectId, isDefault: false });
  const once = createCaller({ ...company.key, once: onceFor("nightly-1", []) });
  const { id } = await once.devTasks.create({ title: "Change the price list", detail: "Write 16." });
  await api.devTasks.approve({ id, projectId });
  await company.idle();
  const buildId = (await api.builds.list({ taskId: id }))[0]?.id ?? "";
  await api.builds.note({ buildId, text: "Round numbers only." });
  await api.devTasks.askCommentary({ id, kind: "explanation" });
  return [
    ["projects.list", undefined, "DEPLOY_KEY"],
    ["devTasks.get", { id }, "Write 16."],
    ["devTasks.search", { query: "price list" }, id],
    ["builds.list", { taskId: id }, "Round numbers only."],
  ];
}

async function runJobs({ company, api, key }: Makings): Promise<Read[]> {
  const { id } = await api.crons.create({
    ...{ name: "Nightly copy", schedule: "0 3 1 1 *", secrets: [{ name: "TOKEN", value: SECRETS.job }] },
    spec: { kind: "shell", command: "echo The disk is full; exit 1", retries: 0 },
  });
  const runId = (await api.crons.runNow({ id })).runId ?? 0;
  await company.idle();
  await api.crons.diagnose({ runId });
  await key.crons.reportMetrics({ json: '{"disk": "91%"}' });
  return [
    ["crons.list", undefined, "Nightly copy"],
    ["crons.run", { runId }, "The disk is full"],
    ["crons.metrics", undefined, "91%"],
  ];
}

async function keepWiki({ api }: Makings): Promise<Read[]> {
  const content = "---\ntags: [timber]\n---\n# Suppliers\n\nOak comes from Elm Yard. See [[Payroll]].\n";
  await api.wiki.save({ path: "Suppliers.md", content });
  await api.wiki.save({ path: "비밀/Payroll.md", content: "# Payroll\n" });
  await api.wiki.markFolder({ path: "비밀", private: true });
  await api.wiki.ask({ question: "Who sells us oak?" });
  return [
    ["wiki.page", { path: "비밀/Payroll.md" }, "# Payroll"],
    ["wiki.search", { query: "oak" }, "Suppliers.md"],
    ["wiki.questions", undefined, "Who sells us oak?"],
  ];
}

async function keepBooks({ company, api }: Makings): Promise<Read[]> {
  await api.advisor.saveBusiness({ description: "Tables to order", currency: "USD" });
  const rows = "Invoice,Customer,Date,Total,Amount paid\n1,Studio Hana,2026-09-01,$12345.67,0\n";
  const file = await api.advisor.upload(new Blob([rows]).stream() as never);
  await api.advisor.import({ ...file, name: "invoices.csv" });
  await company.idle();
  const advice = { title: "Call Studio Hana", reason: "They are late.", action: "Ring them.", risk: "high" };
  company.model.reply = () => ({ fields: { recommendations: [advice] } });
  await api.advisor.advise({});
  await company.idle();
  company.model.reply = () => undefined;
  return [
    ["advisor.get", undefined, "invoices.csv"],
    ["advisor.figures", undefined, "Studio Hana"],
    ["advisor.recommendations", {}, advice.title],
  ];
}

async function interview({ company, api }: Makings): Promise<Read[]> {
  const { id } = await api.interview.start({
    company: "fintech",
    category: "kafka",
    cv: "Ten years of Java.",
  });
  await company.idle();
  await api.interview.answer({ id, text: "I would add partitions." });
  const question = { category: "kafka", level: "mid", question: "What is a tombstone?" } as const;
  await api.interview.saveQuestion({ ...question, keyPoints: ["A null value", "Compaction", "Retention"] });
  await api.interview.saveNote({ interviewId: id, text: "Read about rebalancing." });
  return [
    ["interview.get", { id }, "I would add partitions."],
    ["interview.questions", undefined, question.question],
    ["interview.notes", {}, "Read about rebalancing."],
  ];
}

/** The lead uses all of its steps five times, which raises an alert. */
async function chat({ company, api }: Makings): Promise<Read[]> {
  await api.office.summarise({ room: "sre" });
  company.model.reply = ({ tools }) =>
    tools.length > 0 ? { text: "", tool: { name: "read_failures", input: {} } } : {};
  for (let asked = 0; asked < 5; asked++) {
    await api.office.ask({ room: "sre", text: "What broke?" });
    await company.pass(15_000);
  }
  company.model.reply = () => undefined;
  return [
    ["office.chat", { room: "sre" }, "What broke?"],
    ["office.state", undefined, "infra-lead"],
  ];
}
