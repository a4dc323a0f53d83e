import { expect, it, onTestFinished } from "vitest";
import { DAY, MINUTE } from "../clock.ts";
import { TestCompany } from "../testing/index.ts";
import { actorForGuestToken, actorForKey, createKey, listKeys, revokeKey } from "./keys.ts";

const start = (env = {}) => TestCompany.start(onTestFinished, { env });

it("accepts no key and no guest when none has been made", async () => {
  const { system } = await start({ AGENT_API_KEY: " " });
  for (const secret of ["", "undefined", "public"])
    expect([await actorForKey(system, secret), await actorForGuestToken(system, secret)]).toEqual(
      Array(2).fill({ kind: "anonymous" }),
    );
});

it("gives each scope its actor, only in its own place, and stores no secret", async () => {
  const { owner } = await start();
  const kinds = [];
  for (const scope of ["read", "agent", "owner", "guest"]) {
    const { secret } = await createKey(owner, { name: `For ${scope}`, scope });
    kinds.push([(await actorForKey(owner, secret)).kind, (await actorForGuestToken(owner, secret)).kind]);
    const stored = [
      await owner.db.accessKey.findMany(),
      await owner.db.event.findMany(),
      await listKeys(owner),
    ];
    expect(JSON.stringify(stored)).not.toContain(secret.slice(3, -4));
    expect(owner.scrubber.scrub(`Sent ${secret}.`)).toBe("Sent [secret].");
  }
  expect(kinds).toEqual([
    ["reader", "anonymous"],
    ["key", "anonymous"],
    ["owner", "anonymous"],
    ["anonymous", "guest"],
  ]);
});

it("notes the last use, and ends a key when it is revoked or expires", async () => {
  const company = await start();
  const { owner } = company;
  const cron = await createKey(owner, { name: "Cron", scope: "agent" });
  const link = await createKey(owner, { name: "Investor", scope: "guest", expiresInDays: 1 });
  await expect(createKey(owner, { name: "cron", scope: "read" })).rejects.toMatchObject({
    code: "name_taken",
  });
  await company.pass(5 * MINUTE);
  await actorForKey(owner, cron.secret);
  expect((await listKeys(owner)).keys.map((key) => key.lastUsedAt)).toEqual([
    null,
    "2027-03-02T09:05:00.000Z",
  ]);

  await revokeKey(owner, cron);
  await company.pass(DAY - 5 * MINUTE);
  expect([
    (await actorForKey(owner, cron.secret)).kind,
    (await actorForGuestToken(owner, link.secret)).kind,
  ]).toEqual(["anonymous", "anonymous"]);
  expect((await listKeys(owner)).keys).toMatchObject([{ name: "Investor", expired: true }]);
  await expect(createKey(owner, { name: "Cron", scope: "agent" })).resolves.toBeDefined();
});
