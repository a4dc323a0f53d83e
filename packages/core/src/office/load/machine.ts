// What the machine has and uses, at one moment.
import { availableParallelism, cpus, freemem, totalmem } from "node:os";
import { runProcess } from "../../process/run-process.ts";
import { Cgroup, field } from "./cgroup.ts";

const VM_STAT_MS = 3000;

/** Counters, of which only the difference between two readings means anything. */
export interface CpuTime {
  cores: number;
  busyMs: number;
  totalMs: number;
}

export function readCpuTime(cgroup: Cgroup = new Cgroup()): CpuTime {
  const cores = availableParallelism();
  const times = cpus().map(({ times }) => times);
  const quota = cgroup.cpu();
  if (quota && quota.cores < times.length) return { ...quota, totalMs: performance.now() * quota.cores };
  const busyMs = times.reduce((sum, { user, nice, sys, irq }) => sum + user + nice + sys + irq, 0);
  return { cores, busyMs, totalMs: times.reduce((sum, { idle }) => sum + idle, busyMs) };
}

/**
 * `freemem()` is `MemAvailable` on Linux, but on macOS only the pages that hold nothing at all.
 * `process.availableMemory()` is the same there, and under a limit on Linux it counts the page cache as used.
 */
export async function readMemory(cgroup: Cgroup = new Cgroup()): Promise<{ total: number; used: number }> {
  const total = totalmem();
  if (process.platform === "darwin") return { total, used: usedOnMac(await vmStat()) };
  const limited = cgroup.memory();
  return limited && limited.total < total ? limited : { total, used: total - freemem() };
}

async function vmStat(): Promise<string> {
  let output = "";
  await runProcess({
    ...{ file: "/usr/bin/vm_stat", args: [], cwd: "/", env: {} },
    signal: AbortSignal.timeout(VM_STAT_MS),
    onOutput: (_, text) => (output += text),
  });
  return output;
}

/** As Activity Monitor counts it: what apps hold and cannot give up, what is wired, and what is compressed. */
export function usedOnMac(vmStat: string): number {
  const pages = (name: string): number => field(vmStat, name) ?? 0;
  const held = pages("Anonymous pages") - pages("Pages purgeable");
  const pageSize = Number(/page size of (\d+)/.exec(vmStat)?.[1]);
  return (held + pages("Pages wired down") + pages("Pages occupied by compressor")) * pageSize;
}
