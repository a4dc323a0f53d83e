import { execFileSync } from "node:child_process";
import { FakeClock, tempDir, writeFiles } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { Cgroup } from "./cgroup.ts";
import { usedOnMac } from "./machine.ts";
import { LoadSampler } from "./sampler.ts";

function cgroupOf(own, files) {
  const root = tempDir(onTestFinished);
  writeFiles(root, { "proc/self/cgroup": own });
  writeFiles(`${root}/sys/fs/cgroup`, files);
  const cgroup = new Cgroup(root);
  return [cgroup.memory(), cgroup.cpu()];
}

const LIMITED = [
  { total: 1000, used: 300 },
  { cores: 0.5, busyMs: 7 },
];

it("reads the limits of either version of cgroups, and leaves out the page cache", () => {
  expect(
    cgroupOf("0::/app\n", {
      ...{ "app/memory.max": "1000\n", "app/memory.current": "900\n" },
      "app/memory.stat": "active_file 5\ninactive_file 600\n",
      ...{ "app/cpu.max": "50000 100000\n", "app/cpu.stat": "usage_usec 7000\nuser_usec 1\n" },
    }),
  ).toEqual(LIMITED);
  expect(
    cgroupOf("4:memory:/docker/1\n2:cpu,cpuacct:/docker/1\n0::/\n", {
      ...{ "memory/memory.limit_in_bytes": "1000\n", "memory/memory.usage_in_bytes": "900\n" },
      "memory/memory.stat": "inactive_file 1\ntotal_inactive_file 600\n",
      ...{ "cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n" },
      "cpuacct/cpuacct.usage": "7000000\n",
    }),
  ).toEqual(LIMITED);
});

it("finds no limit where none is set, or there are no cgroups", () => {
  const files = {
    "memory.max": "max\n",
    "memory.current": "9\n",
    "cpu.max": "max 100000\n",
    "cpu.stat": "usage_usec 7\n",
  };
  expect(cgroupOf("0::/\n", files)).toEqual([null, null]);
  expect(cgroupOf("", {})).toEqual([null, null]);
});

it("does not count what macOS can reclaim as used", () => {
  const vmStat = `Mach Virtual Memory Statistics: (page size of 16384 bytes)
Pages free:                                4000.
Pages inactive:                          300000.
Pages wired down:                        100000.
Pages purgeable:                          10000.
File-backed pages:                       250000.
Anonymous pages:                         360000.
Pages stored in compressor:              900000.
Pages occupied by compressor:             50000.`;
  expect(usedOnMac(vmStat)).toBe(500_000 * 16_384);
});

it("agrees with df about the data folder's disk", async () => {
  const folder = tempDir(onTestFinished);
  const { disk, memory } = await new LoadSampler(new FakeClock(), folder).read();
  const df = Number(/(\d+)%/.exec(execFileSync("df", ["-P", folder], { encoding: "utf8" }))[1]);
  expect(Math.abs(disk - df)).toBeLessThanOrEqual(2);
  expect(memory).toBeGreaterThan(0);
});

it("takes one sample for all who follow, every 5 s, and none once they have left", async () => {
  const clock = new FakeClock();
  const sampler = new LoadSampler(clock, tempDir(onTestFinished));
  const leave = new AbortController();
  const followers = [sampler.follow(leave.signal), sampler.follow(leave.signal)];
  const next = () => Promise.all(followers.map((follower) => follower.next()));
  const first = await next();
  expect(first[0].value).toBe(first[1].value);

  const waiting = next();
  await new Promise(setImmediate);
  expect(clock.nextTimer).toBe(clock.now() + 5000);
  clock.moveTo(clock.nextTimer);
  const second = await waiting;
  expect(second[0].value).toBe(second[1].value);
  expect(second[0].value).not.toBe(first[0].value);

  const last = next();
  await new Promise(setImmediate);
  leave.abort();
  expect(await last).toMatchObject([{ done: true }, { done: true }]);
  expect(clock.nextTimer).toBe(Infinity);
});
