// Where `pages.spec.js` goes: for each route of apps/web/app, the addresses that show it.
import { execFileSync } from "node:child_process";
import { call, expect } from "./fixtures.js";

/** Nothing has this id, so a page that is asked for it says so. */
export const MISSING = "missing";

/** Each is given the ids that `loadSample` returns, or none in an empty company. */
export const ADDRESSES = {
  "/": () => ["/"],
  "/activity": () => ["/activity"],
  "/advisor": () => ["/advisor"],
  "/agents": () => ["/agents", "/agents?view=generations"],
  "/agents/[id]": () => ["/agents/infra-lead"],
  "/company": () => ["/company", "/company?view=list"],
  "/crons": ({ job }) => ["/crons", job && "/crons?view=today"],
  "/crons/[id]": ({ job }) => [`/crons/${job ?? MISSING}`, job && "/crons/sample-nightly-database-copy"],
  "/crons/[id]/edit": ({ job }) => [job && `/crons/${job}/edit`],
  "/crons/new": () => ["/crons/new"],
  "/decisions": () => ["/decisions"],
  "/dev-tasks": ({ task }) => ["/dev-tasks", task && "/dev-tasks?view=kanban"],
  "/dev-tasks/[id]": ({ task = MISSING }) => [`/dev-tasks/${task}`],
  "/guest": () => ["/guest"],
  "/guest/[id]": ({ posts = [MISSING] }) => [`/guest/${posts[0]}`],
  "/interview": () => ["/interview", "/interview?view=progress"],
  "/interview/[id]": ({ interviews = [MISSING] }) => interviews.map((id) => `/interview/${id}`),
  "/leaderboard": () => ["/leaderboard"],
  "/login": () => ["/login"],
  "/posts/[id]": ({ posts = [MISSING] }) => posts.map((id) => `/posts/${id}`),
  "/projects": () => ["/projects"],
  "/projects/[id]": ({ project = MISSING }) => [`/projects/${project}`],
  "/projects/new": () => ["/projects/new"],
  "/reports": () => ["/reports"],
  "/settings": () => ["/settings"],
  "/setup": () => ["/setup"],
  "/share/[token]": ({ token = MISSING }) => [`/share/${token}`],
  "/wiki": () => ["/wiki"],
  "/wiki/[...path]": ({ wikiPage = `${MISSING}.md` }) => [`/wiki/${wikiPage}`],
};

/** What is hardest to fit on a phone. */
const UNBROKEN = "quarterly_reconciliation_of_lesson_payments_against_the_bank_statement";
const WIDE = `See https://example.com/${UNBROKEN}/${UNBROKEN}.

| Month | ${"Paid sign-ups | ".repeat(9)}
| --- | ${"--- | ".repeat(9)}
| May | ${"1,204 | ".repeat(9)}

\`\`\`sh
./reconcile --report ${UNBROKEN} --against ${UNBROKEN}
\`\`\``;

async function read(page, query) {
  const reply = await page.request.get(new URL(`/api/trpc/${query}`, page.url()).href);
  return (await reply.json()).result.data;
}

/** The sample company and its ledger, and one of each thing that they lack. `folder` becomes a project. */
export async function loadSample(page, folder) {
  await call(page, "board.loadSample");
  await call(page, "advisor.loadSample");
  const { items } = await read(page, "board.feed?input={}");
  const [checklist, ...debated] = items.map(({ id }) => id);
  await call(page, "board.share", { postId: debated[0], shared: true });
  await call(page, "board.comment", { postId: checklist, content: WIDE });
  await call(page, "polls.create", {
    postId: checklist,
    question: "Who is first?",
    options: ["Piano", UNBROKEN],
  });
  await call(page, "board.create", { title: UNBROKEN, content: WIDE, type: "note", tags: ["payments"] });

  const task = await call(page, "devTasks.create", { title: `Automate ${UNBROKEN}`, detail: WIDE });
  const spec = { kind: "shell", command: `echo ${UNBROKEN}: No space left on device; exit 1` };
  const job = await call(page, "crons.create", { name: "Nightly backup", schedule: "0 3 * * *", spec });
  await call(page, "crons.runNow", { id: job.id });
  const wiki = await call(page, "wiki.save", { path: "money/payments.md", content: `# Payments\n\n${WIDE}` });

  const git = (line) =>
    execFileSync("git", `-c user.name=Ada -c user.email=ada@example.com ${line}`.split(" "), { cwd: folder });
  git("init --quiet --initial-branch=main");
  git("commit --quiet --allow-empty --message=Begin");
  const agent = { kind: "claude", program: "/opt/claude", login: true };
  await call(page, "projects.add", { name: "Slotwise", path: folder, agent, allowHosted: true });
  const [project] = await read(page, "projects.list");

  const ended = await call(page, "interview.start", { company: "Acme", category: "kafka" });
  await call(page, "interview.answer", { id: ended.id, text: "Kafka keeps order inside one partition." });
  await call(page, "interview.finish", { id: ended.id });
  const { token } = await call(page, "interview.share", { id: ended.id });
  const going = await call(page, "interview.start", { company: "Acme", category: "live-coding" });

  await expect
    .poll(async () => (await read(page, "inbox.needsYou")).failingCrons)
    .toContainEqual(expect.objectContaining({ id: job.id }));
  const report = await call(page, "reports.make", {
    kind: "weekly",
    day: new Date().toISOString().slice(0, 10),
  });
  return {
    posts: [...debated, checklist, report.postId],
    task: task.id,
    job: job.id,
    wikiPage: wiki.path,
    project: project.id,
    interviews: [going.id, ended.id],
    token,
  };
}
