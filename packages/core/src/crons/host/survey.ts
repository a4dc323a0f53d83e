// A first look through the unread lines, so that what would be pruned at once is never stored.
import { RETENTION } from "../retention.ts";
import type { HostRun } from "./run.ts";
import type { Change } from "./tracker.ts";

interface Tally {
  count: number;
  /** The numbers of its latest runs that were not skipped, and of its latest failures. */
  ran: number[];
  failed: number[];
}

function remember(latest: number[], n: number): void {
  if (latest.at(-1) !== n && latest.push(n) > RETENTION.outputs) latest.shift();
}

export class Survey {
  private readonly jobs = new Map<string, Tally>();

  constructor(private readonly now: number) {}

  note(changes: Change[]): void {
    for (const { run } of changes) {
      const tally = this.jobs.get(run.job) ?? { count: 0, ran: [], failed: [] };
      this.jobs.set(run.job, tally);
      tally.count = Math.max(tally.count, run.n);
      if (run.status !== "skipped") remember(tally.ran, run.n);
      if (run.status === "failed") remember(tally.failed, run.n);
    }
  }

  private later({ job, n }: HostRun): number {
    return (this.jobs.get(job)?.count ?? n) - n;
  }

  keepsRun(run: HostRun): boolean {
    const isYoung = run.at > this.now - RETENTION.runsMs;
    return this.later(run) < (isYoung ? RETENTION.runs : RETENTION.runsAtLeast);
  }

  keepsOutput(run: HostRun): boolean {
    const { ran = [], failed = [] } = this.jobs.get(run.job) ?? {};
    return this.later(run) < RETENTION.outputs || ran.includes(run.n) || failed.includes(run.n);
  }
}
