// `npm run db:fixture`: keeps a data folder as today's code makes it, for every later release to open.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { openRuntime } from "@jarvis/core";
import { readMigrations, TestCompany } from "@jarvis/core/testing";
import type { Defer } from "@jarvis/test-kit";
import { createCaller } from "../root.ts";
import { packFixture } from "./fixtures.ts";
import { fillCompany } from "./full-company.ts";

/** The lock, and the working files that no backup holds either. */
const PASSING = ["server.lock", "builds", "uploads"];
const UNFILED = { agentId: "finance-lead", text: "Invoices go out on Fridays." };

const DATA_DIR = mkdtempSync(path.join(tmpdir(), "jarvis-test-"));
const cleanUps: Parameters<Defer>[0][] = [];
const defer: Defer = (cleanUp) => cleanUps.unshift(cleanUp);

const company = await TestCompany.start(defer, { providers: [], env: { DATA_DIR } });
const contents = await fillCompany(defer, company).finally(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

// Written with no worker, so that the next release finds work that was left waiting.
const stopped = openRuntime(company.system.env, { clock: company.clock });
await createCaller({ ...stopped.ctx, actor: company.owner.actor }).memory.tell(UNFILED);
await stopped.close();
contents.reads.push(["memory.get", { agentId: UNFILED.agentId }, UNFILED.text]);

const name = `${new Date().toISOString().slice(0, 10)}_${readMigrations().at(-1)?.name ?? ""}`;
const members = readdirSync(DATA_DIR).filter((member) => !PASSING.includes(member));
console.log(packFixture(name, DATA_DIR, members, { ...contents, savedAt: company.clock.now() }));
rmSync(DATA_DIR, { recursive: true });
