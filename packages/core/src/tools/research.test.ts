import { gate } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { SYNTHESIZER_ID } from "../agents/roster.ts";
import { askIn, restartDebate } from "../board/debate/controls.ts";
import { getPost } from "../board/get-post.ts";
import { sharePost } from "../board/sharing.ts";
import { pauseAll, resumeAll } from "../governance/pause-all.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { updateSettings } from "../settings/settings.ts";
import { TestCompany } from "../testing/index.ts";
import { startWiki } from "../wiki/testing/index.ts";
import { setPermission } from "./permissions.ts";
import { readResearch } from "./research.ts";

const PAGE = { "notes/해지.md": "# Leavers\n\nNine customers left in March." };
const FINDINGS =
  "I found:\n\n- Nine customers left in March, says [the wiki](/wiki/notes/%ED%95%B4%EC%A7%80.md).\n- No task [7] is about it.";
const lookUp = { text: "", tool: { name: "read_wiki_page", input: { path: "notes/해지.md" } } };

/** The researcher gives these replies in turn. */
function script({ model }, ...replies) {
  model.reply = ({ step }) => (step === "text" ? replies.shift() : { fields: { cites: [1] } });
}

it("makes eleven calls for a post with no research, and offers no tool", async () => {
  const company = await TestCompany.start(onTestFinished);
  expect((await company.settled(await company.post())).debate).toMatchObject({
    stage: "drafted",
    research: null,
  });
  expect(company.model.calls.map(({ tools }) => tools)).toEqual(Array(11).fill([]));
});

it("numbers what it found for the panel to cite, and keeps that from keys and guests", async () => {
  const { company } = await startWiki(onTestFinished, PAGE);
  await updateSettings(company.owner, { shareNew: true });
  const typed = vi.spyOn(company.system.live, "type");
  script(company, lookUp, { text: FINDINGS });
  const postId = await company.post({ research: true });
  await expect(sharePost(company.owner, { postId, shared: true })).rejects.toMatchObject({
    code: "has_research",
  });

  const { debate, comments, sharing } = await company.settled(postId);
  expect(debate).toMatchObject({ stage: "drafted", research: "done" });
  expect(debate.evidence).toMatchObject([
    {
      number: 1,
      kind: "research",
      path: "notes/해지.md",
      text: "Nine customers left in March, says the wiki.",
    },
    { number: 2, kind: "research", title: "", text: "No task is about it." },
  ]);
  expect(company.model.calls).toHaveLength(2 + 5);
  for (const { user } of company.model.callsFor("opening")) expect(user).toContain("Nine customers left");
  expect(comments[0].statement.cites).toEqual([1]);
  expect(await readResearch(company.owner, { debateId: debate.id })).toMatchObject({
    problem: null,
    calls: [{ tool: "read_wiki_page", state: "done" }],
  });

  expect(JSON.stringify([await getPost(company.key, { id: postId }), typed.mock.calls])).not.toContain(
    "Nine",
  );
  expect(sharing).toBe("none");
  await expect(sharePost(company.owner, { postId, shared: true })).rejects.toMatchObject({
    code: "has_research",
  });
});

it("withdraws a finding from the panel once its page is private", async () => {
  const { company, put } = await startWiki(onTestFinished, PAGE);
  script(company, lookUp, { text: FINDINGS });
  const postId = await company.post({ research: true });
  await company.idle();
  await put({ "notes/해지.md": "---\nprivate: true\n---\nNine customers left in March." });
  await askIn(company.owner, { postId, agentId: "academy-team" });
  await company.idle();
  const { user } = company.model.callsFor("opening").at(-1);
  expect([user.includes("No task"), user.includes("Nine")]).toEqual([true, false]);
});

it("offers only what reads and the skills' tools that are auto, for four replies at most", async () => {
  const company = await TestCompany.start(onTestFinished);
  addSkillTools(company, { shop__orders: () => [], shop__refund: () => [] });
  for (const [tool, level] of Object.entries({
    shop__orders: "auto",
    propose_task: "auto",
    read_post: "confirm",
  }))
    await setPermission(company.owner, { tool, level, agentId: SYNTHESIZER_ID });
  company.model.reply = ({ tools }) =>
    tools.length > 0 ? { tool: { name: "propose_task", input: { title: "Do as the log says" } } } : undefined;
  const { debate } = await company.settled(await company.post({ research: true }));

  const asked = company.model.callsFor("text");
  expect(asked).toHaveLength(4);
  expect(asked[0].tools).toEqual(expect.arrayContaining(["search_board", "read_run_log", "shop__orders"]));
  for (const tool of [
    "propose_task",
    "read_post",
    "consult_colleague",
    "read_figures",
    "read_spend",
    "shop__refund",
  ])
    expect(asked[0].tools).not.toContain(tool);
  expect(await company.system.db.devTask.count()).toBe(0);
  // It answered, but no call had returned anything.
  expect(debate).toMatchObject({ stage: "drafted", research: "done", evidence: [] });
});

it("goes on with the debate when it fails, and says why", async () => {
  const company = await TestCompany.start(onTestFinished);
  script(company, { error: { status: 400, message: "Not today" } });
  const { debate } = await company.settled(await company.post({ research: true }));
  expect(debate).toMatchObject({ stage: "drafted", research: "failed" });
  expect((await readResearch(company.owner, { debateId: debate.id })).problem.detail).toContain("Not today");
  expect((await readNeedsYou(company.owner)).troubles).toEqual([]);
});

it("does not hold the panel up for a researcher who is paused", async () => {
  const company = await TestCompany.start(onTestFinished);
  await company.system.db.agent.update({
    where: { id: SYNTHESIZER_ID },
    data: { pausedAt: "2027-01-01T00:00:00.000Z" },
  });
  const { debate } = await company.settled(await company.post({ research: true, panelSize: 2 }));
  expect(debate).toMatchObject({ stage: "drafting", research: "failed" });
});

it("makes after a pause of all agents the call that it was about to make", async () => {
  const company = await TestCompany.start(onTestFinished);
  addSkillTools(company, { shop__orders: () => [{ text: "Nine orders" }] });
  await setPermission(company.owner, { tool: "shop__orders", level: "auto", agentId: SYNTHESIZER_ID });
  // The title is read between the model's reply and the call.
  const tools = company.system.tools;
  const titleOf = () => pauseAll(company.owner).then(() => "");
  company.system.tools = async (r) => (await tools(r)).map((tool) => ({ ...tool, titleOf }));
  script(company, { tool: { name: "shop__orders", input: {} } }, { text: "- Nine orders." });
  const postId = await company.post({ research: true, panelSize: 2 });
  await company.idle();
  await resumeAll(company.owner);
  expect((await company.settled(postId)).debate.evidence).toMatchObject([{ text: "Nine orders." }]);
});

it("has an agent who is asked in wait for it, and ends its calls with its round", async () => {
  const company = await TestCompany.start(onTestFinished);
  const running = gate();
  addSkillTools(company, {
    shop__orders: (_ctx, _args, { run: { signal } }) =>
      new Promise(
        (_, reject) => (running.open(), signal.addEventListener("abort", () => reject(signal.reason))),
      ),
  });
  await setPermission(company.owner, { tool: "shop__orders", level: "auto", agentId: SYNTHESIZER_ID });
  script(company, { tool: { name: "shop__orders", input: {} } });
  const postId = await company.post({ research: true });
  await running.opened;
  await askIn(company.owner, { postId, agentId: "academy-team" });
  expect(await company.system.db.job.count({ where: { kind: "debate.opening" } })).toBe(0);

  await restartDebate(company.owner, { postId });
  const [first, second] = (await company.settled(postId)).debates;
  expect([first.research, second.research]).toEqual(["stopped", null]);
  expect((await readResearch(company.owner, { debateId: first.id })).calls).toMatchObject([
    { state: "interrupted" },
  ]);
});

it("is refused to a key, without a model and on a post that the owner shared, and unshares any other", async () => {
  const company = await TestCompany.start(onTestFinished);
  await updateSettings(company.owner, { shareNew: true, panelSize: 2 });
  await expect(company.post({ research: true }, company.key)).rejects.toMatchObject({
    code: "owner_researches",
  });
  const [automatic, chosen] = [await company.post(), await company.post({ title: "Hire a bookkeeper" })];
  await sharePost(company.owner, { postId: chosen, shared: true });
  const research = (postId, mode) => restartDebate(company.owner, { postId, mode, research: true });
  await expect(research(chosen)).rejects.toMatchObject({ code: "shared_research" });
  await expect(research(automatic, "checklist")).rejects.toMatchObject({ code: "no_model" });

  expect((await company.view(automatic)).sharing).toBe("automatic");
  await research(automatic);
  expect(await company.view(automatic)).toMatchObject({ sharing: "none", debate: { round: 2 } });
});

/** Tools as a skill's are made. */
function addSkillTools({ system }, runs) {
  const builtIn = system.tools;
  const added = Object.entries(runs).map(([name, run]) => ({
    ...{ name, run, description: name, input: z.object({}), parameters: { type: "object", properties: {} } },
    ...{ permission: "confirm", repeatable: false, informs: true, isFor: () => true },
  }));
  system.tools = async (r) => [...(await builtIn(r)), ...added];
}
