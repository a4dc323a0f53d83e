// Starts the production build, or the floor.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Defer, ServerProcess, signInOverHttp, tempDir } from "@jarvis/test-kit";
import { Client, mutation } from "./http.ts";
import type { Seeded } from "./seed.ts";

export const PASSWORD = "the benchmark's password";
const BUILT_SERVER = fileURLToPath(new URL("../../../apps/server/dist/main.js", import.meta.url));
const FLOOR = fileURLToPath(new URL("floor.ts", import.meta.url));

export interface Server {
  process: ServerProcess;
  url: string;
  script: Client;
}

/** It is on the disk before anything is timed, or the first commits would wait for it. */
export function copyOf(defer: Defer, seeded: Seeded): Seeded {
  const data = tempDir(defer);
  cpSync(seeded.data, data, { recursive: true });
  execFileSync("sync");
  return { ...seeded, data };
}

function connect(defer: Defer, url: string, headers?: Record<string, string>): Client {
  const client = new Client(url, headers);
  defer(() => client.close());
  return client;
}

export async function startFloor(defer: Defer, seeded: Seeded): Promise<Server> {
  const process = new ServerProcess(defer, ["--import", import.meta.resolve("tsx"), FLOOR], {
    DATA_DIR: seeded.data,
  });
  const url = await process.url();
  return { process, url, script: connect(defer, url) };
}

export async function startJarvis(
  defer: Defer,
  seeded: Seeded,
  env: Record<string, string> = {},
): Promise<Server & { page: Client }> {
  const process = new ServerProcess(defer, [BUILT_SERVER, "start"], {
    ...{ DATA_DIR: seeded.data, BOT_HOME: seeded.host, VIEWER_PASSWORD: PASSWORD },
    ...env,
  });
  const url = await process.url();
  const page = connect(defer, url, { cookie: (await signInOverHttp(url, PASSWORD)).cookie });
  const { result } = await page.json<{ result: { data: { secret: string } } }>(
    mutation("keys.create", { name: "Benchmark", scope: "agent" }),
  );
  // Next then holds its share of the memory, and has switched on the hooks that slow every promise.
  for (const path of ["/", "/posts/p1", "/crons", "/company"]) await page.send({ path });
  return { process, url, page, script: connect(defer, url, { "x-agent-key": result.data.secret }) };
}

/** The most that the process has had resident, as Linux counts it. */
export function peakMegabytes({ pid }: ServerProcess): number {
  const kibibytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${String(pid)}/status`, "utf8"))?.[1];
  return (Number(kibibytes) * 1024) / 1e6;
}
