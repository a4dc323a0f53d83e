import { statfs } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { type Clock, until } from "../../clock.ts";
import { type CpuTime, readCpuTime, readMemory } from "./machine.ts";

const SAMPLE_MS = 5000;
/** With no recent sample to compare with, the processor is watched for this long. */
const GLANCE_MS = 200;
/** Free space is never the same twice, and would make every sample news. */
const DISK_STEP_BYTES = 100_000_000;

const percent = z.int().min(0).max(100);

export const machineLoad = z.object({
  ...{ cpu: percent, memory: percent, disk: percent },
  /** All the memory that there is for this process, of which `memory` is in use. */
  memoryBytes: z.number(),
  diskFreeBytes: z.number(),
  /** A container's quota can be a fraction. */
  cores: z.number(),
});
export type MachineLoad = z.output<typeof machineLoad>;

/** It has no timer of its own: a sample is taken when somebody asks, and serves all who ask while it is fresh. */
export class LoadSampler {
  private latest?: { at: number; load: Promise<MachineLoad> };
  private cpuTime?: CpuTime;

  constructor(
    private readonly clock: Clock,
    private readonly folder: string,
  ) {}

  read(): Promise<MachineLoad> {
    const now = this.clock.now();
    const age = Math.abs(now - (this.latest?.at ?? -Infinity));
    if (!this.latest || age >= SAMPLE_MS)
      this.latest = { at: now, load: this.sample(age < 3 * SAMPLE_MS ? this.cpuTime : undefined) };
    return this.latest.load;
  }

  /** Ends when the signal aborts. */
  async *follow(signal: AbortSignal): AsyncGenerator<MachineLoad> {
    while (!signal.aborted) {
      const next = this.clock.now() + SAMPLE_MS;
      yield await this.read();
      await until(this.clock, next, signal).catch(() => undefined);
    }
  }

  private async sample(recent?: CpuTime): Promise<MachineLoad> {
    const before = recent ?? (await setTimeout(GLANCE_MS, readCpuTime()));
    const after = (this.cpuTime = readCpuTime());
    const memory = await readMemory();
    const { blocks, bfree, bavail, bsize } = await statfs(this.folder);
    return {
      cpu: share(after.busyMs - before.busyMs, after.totalMs - before.totalMs),
      memory: share(memory.used, memory.total),
      // As `df` has it: the blocks that are kept for root are neither used nor free.
      disk: share(blocks - bfree, blocks - bfree + bavail),
      memoryBytes: memory.total,
      diskFreeBytes: Math.floor((bavail * bsize) / DISK_STEP_BYTES) * DISK_STEP_BYTES,
      cores: after.cores,
    };
  }
}

function share(part: number, whole: number): number {
  return whole > 0 ? Math.min(100, Math.max(0, Math.round((100 * part) / whole))) : 0;
}
