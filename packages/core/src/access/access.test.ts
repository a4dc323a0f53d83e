import { expect, it, onTestFinished } from "vitest";
import { DAY } from "../clock.ts";
import { readSettings } from "../settings/settings.ts";
import { TestCompany } from "../testing/index.ts";
import { changePassword } from "./change-password.ts";
import { actorForLogin, signIn } from "./logins.ts";
import { setUp, setUpToken } from "./set-up.ts";

const profile = { ownerName: "Ada", company: "Looms", timeZone: "Europe/London", password: "café au lait" };
const kindOf = async (company, loginId) => (await actorForLogin(company.system, loginId)).kind;

it("sets up once, and only with the token", async () => {
  const { system } = await TestCompany.start(onTestFinished);
  const token = await setUpToken(system);
  expect(await signIn(system, "")).toBeNull();
  await expect(setUp(system, { ...profile, token: "guess" })).rejects.toMatchObject({
    code: "setup_link_invalid",
  });

  const attempts = await Promise.allSettled([
    setUp(system, { ...profile, token }),
    setUp(system, { ...profile, token }),
  ]);
  expect(attempts.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await setUpToken(system)).toBeNull();
  expect(await readSettings(system)).toMatchObject({ ownerName: "Ada", timeZone: "Europe/London" });
  expect(await signIn(system, "wrong")).toBeNull();
  expect(await signIn(system, profile.password.normalize("NFD"))).toBeTypeOf("string");
});

it("ends the other logins when the password changes, and every login after 30 days", async () => {
  const company = await TestCompany.start(onTestFinished);
  await setUp(company.system, { ...profile, token: await setUpToken(company.system) });
  const [here, elsewhere] = [
    await signIn(company.system, profile.password),
    await signIn(company.system, profile.password),
  ];
  const me = { ...company.system, actor: await actorForLogin(company.system, here) };

  await expect(changePassword(me, { current: "wrong", next: "new password" })).rejects.toMatchObject({
    code: "wrong_password",
  });
  await changePassword(me, { current: profile.password, next: "new password" });
  expect([await kindOf(company, here), await kindOf(company, elsewhere)]).toEqual(["owner", "anonymous"]);
  expect(await signIn(company.system, profile.password)).toBeNull();
  await company.pass(30 * DAY);
  expect(await kindOf(company, here)).toBe("anonymous");
});

it("needs no set-up with VIEWER_PASSWORD, and ends logins when that changes", async () => {
  const company = await TestCompany.start(onTestFinished, { env: { VIEWER_PASSWORD: "first" } });
  expect(await setUpToken(company.system)).toBeNull();
  const login = await signIn(company.system, "first");
  await company.restart();
  expect(await kindOf(company, login)).toBe("owner");
  await company.restart({ VIEWER_PASSWORD: "second" });
  expect(await kindOf(company, login)).toBe("anonymous");
});
