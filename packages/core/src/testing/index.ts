// For tests only: a whole company on its own temporary database, with a clock that the test moves.
import { readFileSync, writeFileSync } from "node:fs";
import { migrate } from "@jarvis/db";
import {
  type Defer,
  FakeClock,
  type ModelCall,
  ModelServer,
  noHost,
  type Protocol,
  tempDir,
} from "@jarvis/test-kit";
import type { z } from "zod";
import { FOUNDERS } from "../agents/founders.ts";
import { createPost, createPostInput } from "../board/create-post.ts";
import { getPost, type PostView } from "../board/get-post.ts";
import { parseEnv } from "../config/env.ts";
import type { Context } from "../context.ts";
import { databaseFile } from "../data/folder.ts";
import type { JobHandlers } from "../jobs/define.ts";
import { openRuntime, type Runtime, type RuntimeOptions } from "../runtime.ts";

export { checkIntegrity, dumpTables } from "@jarvis/db";
export {
  alterDatabase,
  findScans,
  readMigrations,
  recordQueries,
  writeOldDatabase,
} from "@jarvis/db/testing";
export { manyInvoices } from "../advisor/testing/many-invoices.ts";
export { answer as claudeAnswer } from "../coding-agents/testing/claude-events.ts";
export { unseal } from "../config/secrets.ts";
export { BREAK_AN_INDEX, FROM_THE_FUTURE } from "../data/testing/damage.ts";
export { fillJobs } from "../crons/testing/many-jobs.ts";
export { fillFaults } from "../governance/testing/faults.ts";
export { writeBoard } from "../import/testing/board-db.ts";
export { fullBoard } from "../import/testing/full-board.ts";
export { fillInterviews } from "../interview/testing/many-interviews.ts";
export { fillBoard } from "./large-company.ts";

export interface CompanyOptions {
  /** The providers to connect to the loopback model server. */
  providers?: Protocol[];
  env?: Record<string, string>;
  handlers?: JobHandlers;
  /** Off by default, or a test that passes a year would copy its database 365 times. */
  dailyBackups?: boolean;
  /** Where its clock starts. */
  now?: number;
}

let migrated: Buffer | undefined;

/** The migrations take longer than the rest of a start, so they are run once and their result is copied. */
function migratedFolder(defer: Defer): string {
  const folder = tempDir(defer);
  const file = databaseFile(folder);
  writeFileSync(file, migrated ?? "", { mode: 0o600 });
  if (!migrated) {
    migrate(file);
    migrated = readFileSync(file);
  }
  return folder;
}

export class TestCompany {
  readonly clock = new FakeClock();
  readonly logs: string[] = [];
  private runtime!: Runtime;

  private constructor(
    readonly model: ModelServer,
    private readonly variables: Record<string, string>[],
    private readonly options: RuntimeOptions,
  ) {}

  static async start(
    defer: Defer,
    { providers = ["groq"], env = {}, handlers, dailyBackups = false, now }: CompanyOptions = {},
  ): Promise<TestCompany> {
    const model = await ModelServer.start(defer);
    // Hosted providers point at the loopback server even when they are not connected.
    const base = {
      DATA_DIR: migratedFolder(defer),
      BOT_HOME: noHost(defer),
      GROQ_BASE_URL: model.baseUrl("groq"),
      ANTHROPIC_BASE_URL: model.baseUrl("anthropic"),
    };
    const company = new TestCompany(model, [base, ...providers.map((protocol) => model.env(protocol)), env], {
      handlers,
      dailyBackups,
    });
    if (now) company.clock.moveTo(now);
    await company.open();
    defer(() => company.runtime.close());
    return company;
  }

  get system(): Context {
    return this.runtime.ctx;
  }

  get owner(): Context {
    return { ...this.system, actor: { kind: "owner", loginId: "test" } };
  }

  get key(): Context {
    return { ...this.system, actor: { kind: "key", keyId: "AGENT_API_KEY", keyName: "test" } };
  }

  async restart(env: Record<string, string> = {}, whileStopped?: () => unknown): Promise<void> {
    await this.runtime.close();
    await whileStopped?.();
    this.variables.push(env);
    await this.open();
  }

  /** Waits until no job is running or due. */
  idle(): Promise<void> {
    return this.runtime.worker.idle();
  }

  /** Waits until all that the Jarvis host's files now hold has been read. */
  readHost(): Promise<void> {
    return this.system.host.catchUp(this.system);
  }

  /** Moves the clock on, stopping to run each job as it falls due. */
  async pass(ms: number): Promise<void> {
    const end = this.clock.now() + ms;
    await this.idle();
    while (this.clock.now() < end) {
      this.clock.moveTo(Math.min(this.clock.nextTimer, end));
      await this.idle();
    }
  }

  async post(
    input: Partial<z.input<typeof createPostInput>> = {},
    as: Context = this.owner,
  ): Promise<string> {
    const defaults = {
      title: "Raise the price to $16",
      content: "It has been $12 for three years.",
      type: "strategy",
    };
    return (await createPost(as, createPostInput.parse({ ...defaults, ...input }))).id;
  }

  /** The post and its latest round, as they are now. */
  async view(id: string): Promise<PostView & { debate: PostView["debates"][number] | undefined }> {
    const post = await getPost(this.owner, { id });
    return { ...post, debate: post.debates.at(-1) };
  }

  /** The same, once the work that is due has been done. */
  async settled(id: string): ReturnType<TestCompany["view"]> {
    await this.idle();
    return this.view(id);
  }

  private async open(): Promise<void> {
    const logTo = { write: (line: string): void => void this.logs.push(line) };
    this.runtime = openRuntime(parseEnv(...this.variables), { ...this.options, clock: this.clock, logTo });
    await this.runtime.start();
  }
}

/** The id of the founder that a call speaks as. */
export function speakerOf(call: ModelCall): string | undefined {
  return FOUNDERS.find(({ persona }) => call.system.startsWith(`You are ${persona.name},`))?.id;
}

export function isSceptic(call: ModelCall): boolean {
  return FOUNDERS.some(({ id, persona }) => persona.sceptic && id === speakerOf(call));
}
