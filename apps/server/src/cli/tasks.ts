import type { Outputs } from "@jarvis/api";
import { databaseFile, loadEnv, requireData, taskStatus } from "@jarvis/core";
import { Command, InvalidArgumentError } from "commander";
import { type Connection, connect, type RemoteOptions, withRemoteOptions } from "./connect.ts";
import { count, report, table } from "./terminal.ts";

/** The most that the API gives at once. */
const PAGE = 100;
const STATUSES = taskStatus.options.join(", ");

type Task = Outputs["devTasks"]["list"]["items"][number];

interface Options extends RemoteOptions {
  status?: Task["status"];
  limit: number;
}

export function tasksCommand(): Command {
  const tasks = new Command("tasks")
    .description("list the tasks, newest first")
    .option("-s, --status <status>", `only those that are one of: ${STATUSES}`, parseStatus)
    .option("-n, --limit <number>", "the most to list", parseLimit, 50);

  return withRemoteOptions(tasks).action((options: Options, command: Command) => {
    // A mistyped DATA_DIR should not found a company, and then report that it has no tasks.
    if (!options.url && !options.key) requireData(databaseFile(loadEnv().DATA_DIR));
    return connect(options, async ({ api, place }) => {
      const { tasks, total } = await readTasks(api, options);
      const rows = tasks.map(({ id, status, priority, title, post }) => [
        ...[id, status, priority],
        post?.sample ? `${title} (sample)` : title,
      ]);
      report(command, { tasks, total }, [
        ...(total === 0
          ? [`No tasks${options.status ? ` that are ${options.status}` : ""} at ${place}.`]
          : table([["ID", "STATUS", "PRIORITY", "TITLE"], ...rows])),
        total > tasks.length && `The newest ${tasks.length} of ${count(total, "task")}. --limit shows more.`,
      ]);
    });
  });
}

async function readTasks(
  api: Connection["api"],
  { status, limit }: Options,
): Promise<{ tasks: Task[]; total: number }> {
  const tasks: Task[] = [];
  for (let cursor: number | null = null; ;) {
    const page = await api.devTasks.list.query({
      status,
      cursor,
      limit: Math.min(PAGE, limit - tasks.length),
    });
    tasks.push(...page.items);
    cursor = page.nextCursor;
    if (cursor !== null && tasks.length < limit) continue;
    const counts = status ? [page.counts[status] ?? 0] : Object.values(page.counts);
    return { tasks, total: counts.reduce((sum, n) => sum + n, 0) };
  }
}

/** Also as Jarvis Board and the pages spell it: `in-progress`, `In progress`, `pending`. */
function parseStatus(typed: string): Task["status"] {
  const { data } = taskStatus.safeParse(
    typed
      .trim()
      .toLowerCase()
      .replace(/[ -]/g, "_")
      .replace(/^pending$/, "awaiting_approval"),
  );
  if (!data) throw new InvalidArgumentError(`It must be one of: ${STATUSES}.`);
  return data;
}

function parseLimit(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed)) throw new InvalidArgumentError("It must be a whole number from 1.");
  return Number(typed);
}
