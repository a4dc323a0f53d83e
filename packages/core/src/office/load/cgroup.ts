// The limits that Linux has put on this process's control group, as in a container. Both versions are in use.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export class Cgroup {
  constructor(private readonly root: string = "/") {}

  /** Null without a limit. What the kernel would reclaim before it killed anything does not count as used. */
  memory(): { total: number; used: number } | null {
    const total = parseInt(this.read("memory", "memory.limit_in_bytes", "memory.max"));
    const current = parseInt(this.read("memory", "memory.usage_in_bytes", "memory.current"));
    const stat = this.read("memory", "memory.stat", "memory.stat");
    // Version 1 has both, and its usage goes with the first.
    const cached = field(stat, "total_inactive_file") ?? field(stat, "inactive_file") ?? 0;
    return total > 0 && current >= 0 ? { total, used: current - cached } : null;
  }

  /** Null without a quota. */
  cpu(): { cores: number; busyMs: number } | null {
    const [quota = "", period = this.read("cpu", "cpu.cfs_period_us", "cpu.max")] = this.read(
      "cpu",
      "cpu.cfs_quota_us",
      "cpu.max",
    ).split(" ");
    const cores = parseInt(quota) / parseInt(period);
    const usage = this.read("cpuacct", "cpuacct.usage", "cpu.stat");
    const busyMs = (field(usage, "usage_usec") ?? parseInt(usage) / 1000) / 1000;
    return cores > 0 && busyMs >= 0 ? { cores, busyMs } : null;
  }

  private read(controller: string, inVersion1: string, inVersion2: string): string {
    const groups = firstOf([join(this.root, "proc/self/cgroup")])
      .split("\n")
      .map((line) => line.split(":"));
    const own = groups.find(([, controllers]) => controllers?.split(",").includes(controller));
    const [, , path = ""] = own ?? groups.find(([id]) => id === "0") ?? [];
    const mount = join(this.root, "sys/fs/cgroup", own ? controller : "");
    const file = own ? inVersion1 : inVersion2;
    // A container may be told its path on the host, and yet have its own group mounted at the top.
    return firstOf([join(mount, path, file), join(mount, file)]);
  }
}

function firstOf(files: string[]): string {
  const file = files.find((candidate) => existsSync(candidate));
  return file ? readFileSync(file, "utf8") : "";
}

/** The number that follows `name` at the start of a line. */
export function field(text: string, name: string): number | null {
  const found = new RegExp(`^${name}:? +(\\d+)`, "m").exec(text);
  return found && Number(found[1]);
}
