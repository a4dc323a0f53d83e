// Keeps a running step within its build's time and cost, and the day's budget.
import type { BuildStep } from "@jarvis/db";
import { MINUTE } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import type { ProjectConfig } from "../projects/config.ts";
import { dateIn, readSettings, startOfToday } from "../settings/settings.ts";
import type { Write } from "../write.ts";
import { BuildFailure, BuildWait } from "./reasons.ts";

export interface Used {
  activeMs: number;
  costUsd: number;
}

export async function readBuildBudget(r: Reader): Promise<{ spentUsd: number; budgetUsd: number }> {
  const today = await r.db.buildSpend.findUnique({ where: { day: await dateIn(r, 0) } });
  return { spentUsd: today?.costUsd ?? 0, budgetUsd: (await readSettings(r)).dailyBuildUsd };
}

/** Adds to what coding agents have cost today. */
export async function recordBuildSpend(w: Write, costUsd: number): Promise<void> {
  if (costUsd === 0) return;
  const day = await dateIn(w, 0);
  await w.db.buildSpend.upsert({
    where: { day },
    create: { day, costUsd },
    update: { costUsd: { increment: costUsd } },
  });
}

export class Meter {
  /** Aborts with the BuildFailure or BuildWait that says why, or with the job's own reason. */
  readonly signal: AbortSignal;
  private readonly limit = new AbortController();
  private readonly startedAt: number;
  private readonly cancelDeadline: () => void;
  private earlierTurns = { costUsd: null as number | null, tokens: 0 };
  private usage = this.earlierTurns;
  private recordedUsd = 0;

  constructor(
    private readonly ctx: Context,
    private readonly config: ProjectConfig,
    private readonly before: Used,
    job: AbortSignal,
  ) {
    this.signal = AbortSignal.any([job, this.limit.signal]);
    this.startedAt = ctx.clock.now();
    this.cancelDeadline = ctx.clock.at(this.startedAt + config.maxMinutes * MINUTE - before.activeMs, () =>
      this.limit.abort(new BuildFailure("time_limit", `${config.maxMinutes} min`)),
    );
  }

  /** Before a turn. Returns what it may cost, and throws if that is nothing. */
  async beginTurn(): Promise<number> {
    this.earlierTurns = this.usage;
    if (this.roomUsd <= 0) throw this.overLimit();
    const { spentUsd, budgetUsd } = await readBuildBudget(this.ctx);
    if (spentUsd >= budgetUsd) throw await this.overBudget(this.ctx);
    return Math.min(this.roomUsd, budgetUsd - spentUsd);
  }

  count({ costUsd, tokens }: { costUsd: number | null; tokens: number }): void {
    const earlier = this.earlierTurns;
    this.usage = {
      tokens: earlier.tokens + tokens,
      costUsd: costUsd === null ? earlier.costUsd : (earlier.costUsd ?? 0) + costUsd,
    };
    if (this.roomUsd < 0) this.limit.abort(this.overLimit());
  }

  /** Records what has been used, and stops the step if that, with the other builds, has passed the day's budget. */
  async record(w: Write): Promise<Pick<BuildStep, "activeMs" | "costUsd" | "tokens">> {
    const { usage } = this;
    const added = (usage.costUsd ?? 0) - this.recordedUsd;
    await recordBuildSpend(w, added);
    this.recordedUsd += added;
    w.ifUndone(() => (this.recordedUsd -= added));
    const { spentUsd, budgetUsd } = await readBuildBudget(w);
    if (added > 0 && spentUsd > budgetUsd) this.limit.abort(await this.overBudget(w));
    return { ...usage, activeMs: Math.max(0, w.clock.now() - this.startedAt) };
  }

  stop(): void {
    this.cancelDeadline();
  }

  private get roomUsd(): number {
    return this.config.maxCostUsd - this.before.costUsd - (this.usage.costUsd ?? 0);
  }

  private overLimit(): BuildFailure {
    return new BuildFailure("cost_limit", `The limit is $${this.config.maxCostUsd}.`);
  }

  private async overBudget(r: Reader): Promise<BuildWait> {
    return new BuildWait(
      "budget",
      startOfToday(r, await readSettings(r))
        .plus({ days: 1 })
        .toMillis(),
    );
  }
}
