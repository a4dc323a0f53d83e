// Ends a whole process tree, also when the server has been killed and can do nothing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { inheritedVariables } from "../config/env.ts";

const GRACE_TENTHS = 50;

/**
 * It reads a process group's id, and then waits for its input to close, which the kernel sees to if the server dies.
 * A process belongs to the tree if it is in that group, if it has inherited the mark (seen on Linux), or if it
 * descends from one that belongs. It is a shell script because that costs a megabyte, and Node forty.
 */
const SCRIPT = String.raw`
trap '' HUP INT TERM PIPE
mark=$1 found= PATH=$PATH:/usr/bin:/bin
read -r group
read -r _
look() {
  marked=$(grep -lsF "$mark" /proc/[0-9]*/environ | cut -d/ -f3)
  found=$(ps -A -o pid= -o ppid= -o pgid= -o stat= | awk -v group="$group" -v known="$(echo $found $marked)" '
    BEGIN { n = split(known, pids, " "); for (i = 1; i <= n; i++) wanted[pids[i]] }
    $4 !~ /^Z/ { parent[$1] = $2; if ($3 == group || $1 in wanted) tree[$1] }
    END {
      do { more = 0; for (pid in parent) if (!(pid in tree) && parent[pid] in tree) { tree[pid]; more = 1 } } while (more)
      for (pid in tree) print pid
    }')
  [ -n "$found" ] || found=$marked
  [ -n "$found" ]
}
send() {
  [ -z "$group" ] || kill -s "$1" -- "-$group"
  [ -z "$found" ] || kill -s "$1" $found
}
look && echo left
send TERM
tenths=0
while [ -n "$found" ] && [ $tenths -lt ${GRACE_TENTHS} ]; do sleep 0.2; tenths=$((tenths + 2)); look; done
for again in 1 2 3; do send KILL; [ -n "$found" ] && look || break; done
`;

export interface Keeper {
  keep(group: number): void;
  /** Sends SIGTERM, and SIGKILL five seconds later. Resolves, when none is left, to whether there were any. */
  end(): Promise<boolean>;
}

/** Start it before the tree, so that no moment is left in which a crash would orphan that. */
export async function startKeeper(mark: string): Promise<Keeper> {
  const keeper = spawn("/bin/sh", ["-c", SCRIPT, "jarvis-keeper", mark], {
    // In a session of its own, it is spared by whatever kills the server's group.
    detached: true,
    cwd: "/",
    env: inheritedVariables(),
    stdio: ["pipe", "pipe", "ignore"],
  });
  await once(keeper, "spawn");
  keeper.stdin.on("error", () => undefined);
  const said = text(keeper.stdout);
  return {
    keep: (group) => void keeper.stdin.write(`${group}\n`),
    async end() {
      keeper.stdin.end();
      return (await said) !== "";
    },
  };
}
