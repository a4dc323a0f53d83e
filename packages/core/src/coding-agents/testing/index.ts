// For tests only: turns of a coding agent, without a build around them.
import { realpathSync } from "node:fs";
import { type Defer, tempDir } from "@jarvis/test-kit";
import { Output, textOf } from "../../process/output.ts";
import type { Box } from "../../sandbox/sandbox.ts";
import { type CompanyOptions, TestCompany } from "../../testing/index.ts";
import { codingAgent } from "../config.ts";
import { runTurn } from "../run-turn.ts";
import type { Turn, TurnEnd } from "../turn.ts";

export type Taken = TurnEnd & {
  transcript: string;
  usage: Parameters<Turn["onUsage"]>[0][];
  sessionId: string | null;
};

export class TestDesk {
  /** Of the turn that is running, or was the last. */
  output!: Output;

  private constructor(
    readonly company: TestCompany,
    /** Unconfined, so that a stand-in can record its calls. */
    readonly box: Box,
  ) {}

  static async start(defer: Defer, options: CompanyOptions = {}): Promise<TestDesk> {
    const folders = { work: realpathSync(tempDir(defer)), own: tempDir(defer), cache: tempDir(defer) };
    const box = { ...folders, confined: false, writable: true, readable: [], hidden: [] };
    return new TestDesk(await TestCompany.start(defer, { providers: [], ...options }), box);
  }

  get transcript(): string {
    return textOf(this.output.pieces());
  }

  async take(agent: object, fields: Partial<Turn> = {}): Promise<Taken> {
    const seen: Pick<Taken, "usage" | "sessionId"> = { usage: [], sessionId: null };
    const ctx = this.company.system;
    this.output = new Output(ctx.scrubber.with(Object.values(fields.env ?? {})));
    const end = await runTurn(ctx, codingAgent.parse(agent), {
      ...{ role: "implementer", prompt: "Add a price list.", sessionId: null, env: {}, budgetUsd: 5 },
      ...{ box: this.box, output: this.output, signal: new AbortController().signal },
      onActivity: () => undefined,
      onUsage: (usage) => void seen.usage.push(usage),
      onSession: (id) => void (seen.sessionId = id),
      ...fields,
    });
    this.output.end();
    return { ...end, ...seen, transcript: this.transcript };
  }
}
