import { rmSync } from "node:fs";
import { tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { backUp } from "../../data/back-up.ts";
import { databaseFile } from "../../data/folder.ts";
import { restore } from "../../data/restore.ts";
import { TestCompany } from "../../testing/index.ts";
import { readPingKey, replacePingKey } from "./key.ts";

async function start() {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const { env } = company.system;
  const save = async (to) => {
    await company.pass(1000);
    return (await backUp({ dataDir: env.DATA_DIR, kind: "manual", now: company.clock.now(), to })).file;
  };
  const first = await readPingKey(company.owner);
  const file = await save(tempDir(onTestFinished));
  const keyAfterRestore = async ({ before, revokeKeys } = {}) => {
    await company.pass(1000);
    await company.restart({}, () => {
      before?.();
      return restore(env, { file, revokeKeys }, company.clock);
    });
    return readPingKey(company.owner);
  };
  return { company, dataDir: env.DATA_DIR, first, save, keyAfterRestore };
}

it("does not come back with a restore once it is replaced, even if only a backup knows of that", async () => {
  const { company, dataDir, first, save, keyAfterRestore } = await start();
  const second = await replacePingKey(company.owner);
  expect(second).not.toEqual(first);
  expect(await keyAfterRestore()).toEqual(second);
  await save();
  expect(await keyAfterRestore({ before: () => rmSync(databaseFile(dataDir)) })).toEqual(second);
});

it("moves to a new machine with the backup, unless its keys are revoked", async () => {
  const { company, dataDir, first, keyAfterRestore } = await start();
  await company.restart({}, () => rmSync(dataDir, { recursive: true }));
  expect(await readPingKey(company.owner)).not.toEqual(first);
  expect(await keyAfterRestore()).toEqual(first);
  expect(await keyAfterRestore({ revokeKeys: true })).not.toEqual(first);
});
