import { gate } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { FOUNDERS } from "../../agents/founders.ts";
import { DAY, HOUR, MINUTE } from "../../clock.ts";
import { readNeedsYou } from "../../inbox/needs-you.ts";
import { JOB_HANDLERS } from "../../job-handlers.ts";
import { retryJobs } from "../../jobs/troubled.ts";
import { updateSettings } from "../../settings/settings.ts";
import { isSceptic, speakerOf, TestCompany } from "../../testing/index.ts";
import { comment } from "../comment.ts";
import { concludeDebate, restartDebate } from "./controls.ts";

const panelist = (id) => ({ id, ...FOUNDERS.find((founder) => founder.id === id).persona });

const start = (options = {}) => TestCompany.start(onTestFinished, options);
const ofKind = (post, kind) => post.comments.filter((c) => c.kind === kind);
const OPTIONS = "Options:\n- Stay on SQLite\n- Move to Postgres";

describe.each(["groq", "anthropic", "openai"])("a debate on %s", (protocol) => {
  it("makes eleven calls in three stages, and its tasks await approval once it is concluded", async () => {
    const company = await start({ providers: [protocol] });
    const postId = await company.post();

    const drafted = await company.settled(postId);
    expect(company.model.calls.map((call) => call.step)).toEqual([
      ...Array(5).fill("opening"),
      ...Array(5).fill("rebuttal"),
      "resolution",
    ]);
    expect(drafted).toMatchObject({ status: "in_progress", debate: { resolution: { finalAt: null } } });
    expect(await company.owner.db.devTask.count()).toBe(0);

    await concludeDebate(company.owner, { postId });
    const final = await company.settled(postId);
    expect(final.status).toBe("resolved");
    expect(final.debate.resolution).toMatchObject({ verdict: "adopt", dissent: [], checkOn: "2027-05-01" });
    expect(await company.owner.db.devTask.findMany()).toMatchObject([
      { postId, status: "awaiting_approval", title: "Example title", doneWhen: "Example doneWhen" },
    ]);
    expect(company.model.calls).toHaveLength(11);
  });
});

describe("openings", () => {
  it("run in parallel", async () => {
    const company = await start({ providers: ["anthropic"] });
    const hold = gate();
    company.model.reply = () => hold.opened;
    await company.post();
    await vi.waitFor(() => expect(company.model.callsFor("opening")).toHaveLength(5), 10_000);
    hold.open();
  });

  it("are blind even when they run one after another", async () => {
    const company = await start({ providers: ["openai"] });
    company.model.reply = (call) => ({
      fields: { argument: "TELLTALE", position: "TELLTALE", risk: `TELLTALE ${call.step}` },
    });
    await company.settled(await company.post());

    expect(company.model.mostAtOnce).toBe(1);
    expect(
      company.model.callsFor("opening").filter((call) => JSON.stringify(call).includes("TELLTALE")),
    ).toEqual([]);
    expect(company.model.callsFor("rebuttal").filter((call) => call.user.includes("TELLTALE"))).toHaveLength(
      5,
    );
  });

  it("come from five different lenses, one of them in the sceptic's seat", async () => {
    const company = await start();
    const { debate } = await company.settled(await company.post());
    const openings = company.model.callsFor("opening");
    for (const call of openings) expect(call.system).toContain(panelist(speakerOf(call)).brief);
    expect(new Set(openings.map(speakerOf)).size).toBe(5);
    expect(openings.filter((call) => call.system.includes("sceptic's seat")).map(speakerOf)).toEqual(
      debate.seats.filter((seat) => seat.sceptic).map((seat) => seat.agentId),
    );
    expect(debate.seats.filter((seat) => seat.sceptic)).toHaveLength(1);
  });

  it("keep only the citations that are in the evidence", async () => {
    const company = await start();
    await updateSettings(company.owner, { company: "We sell booking software." });
    company.model.reply = () => ({
      fields: { argument: "True [1], invented [7], both [7, 1]. `rows[7]` is code.", cites: [1, 999] },
    });
    const [opening] = ofKind(await company.settled(await company.post()), "opening");
    expect(company.model.calls[0].user).toContain(
      '<data name="evidence [1]">\nThe company: We sell booking software.',
    );
    expect(opening.statement).toMatchObject({
      argument: "True [1], invented, both [1]. `rows[7]` is code.",
      cites: [1],
    });
  });
});

describe("rebuttals", () => {
  async function debateWithNames() {
    const company = await start();
    company.model.reply = (call) => {
      if (call.step !== "opening")
        return { fields: { argument: "@A has a point.", worst: "B", summary: "Panelist A is right." } };
      const { id, name, role } = panelist(speakerOf(call));
      return {
        fields: {
          argument: `As the ${role}, I, ${name} (${id}), say: mark${Buffer.from(id).toString("hex")}`,
        },
      };
    };
    return { company, post: await company.settled(await company.post()) };
  }
  const readingOrder = (call) =>
    [...call.user.matchAll(/opening by @\w">[\s\S]*?mark(\w+)/g)].map((match) =>
      Buffer.from(match[1], "hex").toString(),
    );

  it("show each reader the other four openings, without names and in an order of its own", async () => {
    const { company, post } = await debateWithNames();
    const seated = post.debate.seats.map((seat) => seat.agentId);
    const rebuttals = company.model.callsFor("rebuttal");
    for (const call of [...rebuttals, ...company.model.callsFor("resolution")]) {
      const others = seated.filter((id) => id !== speakerOf(call));
      if (call.step === "rebuttal") expect(readingOrder(call).toSorted()).toEqual(others.toSorted());
      for (const { id, name, role } of others.map(panelist))
        expect(call.user).not.toMatch(new RegExp(`${id}|${name}|${role}`));
    }
    // Unshuffled, every reader would see the order in which the openings were stored.
    const stored = ofKind(post, "opening").map((opening) => opening.author);
    const inStoredOrder = (call) =>
      readingOrder(call).join() === stored.filter((id) => id !== speakerOf(call)).join();
    expect(rebuttals.every(inStoredOrder)).toBe(false);
  });

  it("store votes and mentions under the agents that the letters stood for", async () => {
    const { company, post } = await debateWithNames();
    for (const call of company.model.callsFor("rebuttal")) {
      const [a, b] = readingOrder(call);
      const voted = (kind) =>
        post.comments
          .filter((c) => c.votes.some((v) => v.voter === speakerOf(call) && v.kind === kind))
          .map((c) => c.author);
      expect([voted("best"), voted("worst")]).toEqual([[a], [b]]);
      const rebuttal = ofKind(post, "rebuttal").find((c) => c.author === speakerOf(call));
      expect(rebuttal.statement.argument).toBe(`${panelist(a).name} has a point.`);
    }
    expect(post.debate.resolution.summary).not.toContain("Panelist");
  });

  it("record a change of stance with its reason, and tally the new one", async () => {
    const company = await start();
    company.model.reply = (call) =>
      isSceptic(call)
        ? { fields: call.step === "opening" ? { stance: "oppose" } : { changeReason: "It can be undone." } }
        : {};
    const post = await company.settled(await company.post());
    expect(ofKind(post, "rebuttal").flatMap((c) => c.statement.change ?? [])).toEqual([
      { from: { stance: "oppose", choice: null }, why: "It can be undone." },
    ]);
    expect(post.debate.tally.map((column) => column.agentIds.length)).toEqual([5, 0, 0]);
  });
});

describe("the resolution", () => {
  it("records a lone dissenter, whatever the synthesizer says", async () => {
    const company = await start();
    company.model.reply = (call) =>
      isSceptic(call)
        ? { fields: { stance: "oppose", position: "Churn will eat the gain." } }
        : { fields: { summary: "The board is unanimous.", dissent: [] } };
    const postId = await company.post();
    await concludeDebate(company.owner, { postId });
    const post = await company.settled(postId);

    expect(post.debate.resolution.dissent).toEqual([post.debate.seats.find((seat) => seat.sceptic).agentId]);
    expect(post.debate.tally.map((column) => column.agentIds.length)).toEqual([4, 0, 1]);
    expect(ofKind(post, "resolution")[0].content).toMatch(
      /### Dissent\n\n- .*Oppose: Churn will eat the gain\./,
    );
  });

  it("chooses between a post's options, and counts backers of another as dissent", async () => {
    const company = await start();
    company.model.reply = (call) => ({
      fields: { choice: isSceptic(call) ? "1" : "2", verdict: "option 2" },
    });
    const { debate } = await company.settled(await company.post({ title: "Our database", content: OPTIONS }));
    expect(debate.resolution).toMatchObject({
      verdict: "option",
      choice: "2",
      dissent: [debate.seats[4].agentId],
    });
    expect(debate.tally.map(({ choice, agentIds }) => [choice, agentIds.length])).toEqual([
      ["1", 1],
      ["2", 4],
      [null, 0],
    ]);
  });

  it.each([
    ["strategy", 24 * HOUR],
    ["tech", 4 * HOUR],
    ["risk", 30 * MINUTE],
  ])("of a %s post becomes final when its window ends, with no further call", async (type, window) => {
    const company = await start();
    const postId = await company.post({ type });
    await company.pass(window - 1);
    expect((await company.view(postId)).status).toBe("in_progress");
    await company.pass(1);
    expect((await company.view(postId)).status).toBe("resolved");
    expect(company.model.calls).toHaveLength(11);
  });

  it.each(["owner", "key"])(
    "is rewritten once, first, if the %s has commented since the draft",
    async (who) => {
      const company = await start();
      const postId = await company.post();
      await company.idle();
      await comment(company[who], { postId, content: "A rival has just cut its price." });
      await company.idle();
      expect(company.model.calls).toHaveLength(11);

      company.model.reply = () => ({ fields: { verdict: "defer" } });
      await concludeDebate(company.owner, { postId });
      const post = await company.settled(postId);
      expect(company.model.calls).toHaveLength(12);
      expect(company.model.calls[11].user).toContain("A rival has just cut its price.");
      expect(post).toMatchObject({ status: "resolved", debate: { resolution: { verdict: "defer" } } });
      expect(post.debate.resolution.dissent).toHaveLength(5);
    },
  );

  it("is evidence for a later, related post and not for an unrelated one", async () => {
    const company = await start();
    const first = await company.post({ title: "Back up the database nightly", tags: ["backups"] });
    await concludeDebate(company.owner, { postId: first });
    await company.idle();

    const related = await company.settled(
      await company.post({ title: "Are our databases safe?", content: "" }),
    );
    const unrelated = await company.settled(
      await company.post({ title: "Hire a designer", content: "For the logo." }),
    );
    expect(related.debate.evidence).toMatchObject([
      { number: 1, postId: first, text: "2027-03-02, adopt: Example summary" },
    ]);
    expect(unrelated.debate.evidence).toEqual([]);
  });
});

describe("a post that lists options", () => {
  it("is put as one proposal if the owner says so, in later rounds too", async () => {
    const company = await start();
    const postId = await company.post({ content: OPTIONS, asProposal: true });
    await restartDebate(company.owner, { postId });
    expect((await company.settled(postId)).debates.map((debate) => debate.options)).toEqual([[], []]);
  });

  it.each([
    ["support", { stance: "support", choice: "2" }],
    ["oppose", { stance: "oppose", choice: null }],
  ])("asks once what choosing an option while opposing means, and takes %s", async (stance, held) => {
    const company = await start();
    company.model.reply = (call) =>
      isSceptic(call)
        ? { fields: { choice: "2", stance: call.user.includes("It chose option 2") ? stance : "oppose" } }
        : {};
    expect((await company.settled(await company.post({ content: OPTIONS }))).debate.seats[4]).toMatchObject(
      held,
    );
    expect(company.model.calls).toHaveLength(13);
  });
});

describe("a failing model", () => {
  const refuse = { error: { status: 400, message: "Not today" } };

  it("leaves one agent absent with the reason, and a retry brings it into the tally", async () => {
    const company = await start();
    company.model.reply = (call) => (isSceptic(call) ? refuse : {});
    const postId = await company.post();
    const before = await company.settled(postId);
    expect(before.debate.seats[4]).toMatchObject({
      opening: "absent",
      reason: "rejected",
      detail: "Groq: 400 Not today",
    });
    expect(before.debate).toMatchObject({ stage: "drafted", resolution: { dissent: [] } });

    company.model.reply = () => ({ fields: { stance: "oppose" } });
    await retryJobs(company.owner, JOB_HANDLERS, { keys: before.troubledJobs.map((job) => job.key) });
    const after = await company.settled(postId);
    expect(after.debate.seats[4]).toMatchObject({ opening: "done", reason: null });
    expect(after.debate.resolution.dissent).toEqual([after.debate.seats[4].agentId]);
    expect(after.troubledJobs).toEqual([]);
  });

  it("stalls the debate in view, past its window, and never turns it into a checklist", async () => {
    const company = await start();
    company.model.reply = () => refuse;
    const postId = await company.post({ content: "- [ ] A checkbox" });
    await company.pass(2 * DAY);
    expect(await company.view(postId)).toMatchObject({
      status: "open",
      comments: [],
      debate: { mode: "model", stalled: true, resolution: null },
    });
    expect(company.model.calls).toHaveLength(5);

    const { troubles } = await readNeedsYou(company.owner);
    expect(troubles).toMatchObject([{ post: { id: postId }, state: "failed", reason: "rejected" }]);
    company.model.reply = () => ({});
    await retryJobs(company.owner, JOB_HANDLERS, troubles[0]);
    expect((await company.settled(postId)).status).toBe("resolved");
    expect((await readNeedsYou(company.owner)).troubles).toEqual([]);
  });

  it("waits when most of the panel is absent, and goes on with the rest if the owner concludes", async () => {
    const company = await start();
    company.model.reply = (call) => (call.step === "opening" && !isSceptic(call) ? refuse : {});
    const postId = await company.post();
    expect((await company.settled(postId)).debate).toMatchObject({ stalled: true, resolution: null });
    await concludeDebate(company.owner, { postId });
    const post = await company.settled(postId);
    expect(ofKind(post, "resolution")[0].content).toMatch(/Support: 1[^]*### Absent/);
  });

  it("can be given up on: concluding a stalled debate closes it with no resolution", async () => {
    const company = await start();
    company.model.reply = (call) => (call.step === "resolution" ? refuse : {});
    const postId = await company.post();
    expect((await company.settled(postId)).debate).toMatchObject({ stage: "drafting", stalled: true });
    await concludeDebate(company.owner, { postId });
    expect(await company.settled(postId)).toMatchObject({
      status: "resolved",
      troubledJobs: [],
      debate: { resolution: null },
    });
  });
});

it("makes no model call in 24 idle hours", async () => {
  const company = await start();
  await company.pass(DAY);
  expect(company.model.calls).toHaveLength(0);

  await company.settled(await company.post({ type: "tech" }));
  await company.restart();
  await company.pass(4 * DAY);
  expect(company.model.calls).toHaveLength(11);
  // Once its tasks are late, nothing wakes until the check-back.
  expect(company.clock.nextTimer).toBe(Date.parse("2027-05-02T00:00:00Z"));
});
