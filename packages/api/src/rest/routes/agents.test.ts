import { expect, it, onTestFinished } from "vitest";
import { createCaller } from "../../root.ts";
import { startRest } from "../testing/index.ts";

async function start() {
  const rest = await startRest(onTestFinished);
  return { ...rest, owner: createCaller(rest.company.owner) };
}

it("holds a key's change of tier until the owner confirms it, whatever the votes do meanwhile", async () => {
  const { company, call, owner } = await start();
  const change = {
    agent_id: "audit-team",
    from_tier: "staff",
    to_tier: "team-lead",
    reason: "Good quarter",
    score_snapshot: 41.5,
  };
  const history = async () => (await call("reader", "GET /agents/tier-history?agent_id=audit-team")).body;
  for (const to_tier of ["exec", "team-lead"])
    expect(await call("key", "POST /agents/tier-history", { ...change, to_tier })).toEqual({
      status: 201,
      body: { ok: true },
    });
  expect([await history(), (await owner.agents.get({ id: "audit-team" })).tier]).toEqual([[], "staff"]);

  const id = await company.post();
  await owner.board.askIn({ postId: id, agentId: "audit-team" });
  await company.pass(24 * 3_600_000);
  const { tierProposals } = await owner.inbox.needsYou();
  expect(tierProposals).toMatchObject([{ toTier: "team_lead", proposedBy: "key:key", score: 41.5 }]);
  await owner.scoring.decideTier({ id: tierProposals[0].id, confirm: true });
  expect(await history()).toMatchObject([change]);

  expect((await call("key", "POST /agents/tier-history", { ...change, to_tier: "boss" })).body.error).toMatch(
    /^to_tier: .*team-lead/,
  );
  expect((await call("key", "POST /agents/tier-history", { ...change, agent_id: "stranger" })).status).toBe(
    404,
  );
});

it("holds a key's personas until the owner accepts the very text, and does not ask twice", async () => {
  const { call, owner } = await start();
  const personas = [
    { id: "audit-team", display_name: "감사팀", system_prompt: "Check the books." },
    { id: "legal-team", display_name: "Legal", system_prompt: "Read the small print." },
  ];
  const waiting = async () => (await owner.inbox.needsYou()).personaProposals;
  const names = async () => (await call("reader", "GET /personas")).body.map((row) => row.display_name);
  const before = await names();
  await call("key", "PUT /personas", [{ ...personas[0], system_prompt: "An earlier text." }]);
  const [stale] = await waiting();
  expect((await call("key", "PUT /personas", personas)).body).toEqual({ ok: true, synced: 2 });
  await expect(owner.agents.decidePersona({ id: stale.id, accept: true })).rejects.toThrow(
    /decided or withdrawn/,
  );
  expect(await names()).toEqual(before);

  const [edit, hire] = await waiting();
  expect([edit.current.name, hire.current]).toEqual(["Ruth Adler", null]);
  await owner.agents.decidePersona({ id: edit.id, accept: false });
  await owner.agents.decidePersona({ id: hire.id, accept: true });
  await call("key", "PUT /personas", personas);
  expect([await waiting(), await names()]).toEqual([[], [...before, "Legal"]]);

  await call("owner", "PUT /personas", personas);
  expect(await owner.agents.get({ id: "audit-team" })).toMatchObject({
    version: 2,
    persona: { name: "감사팀", brief: "Check the books.", team: "audit" },
  });
  for (const body of [[], {}, [{ ...personas[0], id: "Owner" }]])
    expect((await call("key", "PUT /personas", body)).status).toBe(400);
});
