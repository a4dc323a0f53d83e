// A host's job is changed in the host's own task file, and run by the host's own runner.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { access, chmod, constants, realpath, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Cron } from "@jarvis/db";
import { inheritedVariables } from "../../config/env.ts";
import type { Context } from "../../context.ts";
import { writeWhole } from "../../data/draft-file.ts";
import { statOf } from "../../files/read.ts";
import { Refusal } from "../../refusal.ts";
import { write } from "../../write.ts";
import { cronSubject, loadCron } from "../load.ts";
import { limitEdits } from "../rates.ts";
import { specOf } from "../spec.ts";
import { findHost, RUNNER, TASK_FILE } from "./folder.ts";
import { editTask, type TaskChanges } from "./task-edit.ts";
import { type HostTask, parseTasks, readTaskText } from "./task-file.ts";
import { applyTaskFiles, readTaskFiles } from "./task-list.ts";

export interface HostChanges {
  name?: string;
  schedule?: string | null;
  paused?: boolean;
}

/** Only what differs from the file. */
function changesTo(task: HostTask, { name, schedule, paused }: HostChanges): TaskChanges {
  const isPaused = !task.enabled || task.disabled;
  return {
    ...(name !== undefined && name !== task.name && { name }),
    ...(schedule !== undefined && schedule !== task.schedule && { schedule: schedule ?? "" }),
    // Some releases of the host's runner heed only `disabled`.
    ...(paused === !isPaused && { enabled: !paused, disabled: paused || undefined }),
  };
}

export function editOnHost(ctx: Context, cron: Cron, { name, schedule, paused }: HostChanges): Promise<void> {
  const { id, hostId } = cron;
  // A form sends back what it was shown, which may be a shortened name, or no schedule for an unreadable one.
  const changes = {
    name: name === cron.name ? undefined : name,
    schedule: schedule === cron.schedule ? undefined : schedule,
    paused,
  };
  return ctx.host.taskQueue.add(async () => {
    const { folder } = await findHost(ctx.env);
    const file = path.join(folder, TASK_FILE);
    // The file cannot be written inside a transaction. The receipt of a request belongs to the second write.
    await write({ ...ctx, once: undefined }, limitEdits);
    const made = await rewrite(ctx, file, hostId, changes);
    if (made.size === 0) return;
    const files = await readTaskFiles(folder);
    await write(ctx, async (w) => {
      await applyTaskFiles(w, files);
      const payload = { title: (await loadCron(w, id)).name };
      if (made.has("name") || made.has("schedule")) w.emit("cron.edited", cronSubject(id), payload);
      if (made.has("enabled"))
        w.emit(changes.paused ? "cron.paused" : "cron.resumed", cronSubject(id), payload);
    });
  });
}

/** Returns the keys that it changed. */
async function rewrite(
  ctx: Context,
  file: string,
  hostId: string | null,
  changes: HostChanges,
): Promise<Set<string>> {
  try {
    const before = (await readTaskText(file))?.text;
    const tasks = before === undefined ? [] : parseTasks(before);
    if (before === undefined || !tasks.some((task) => task?.id === hostId))
      throw new Refusal("not_in_task_file");
    const made = new Set<string>();
    let text = before;
    // The host reads every task that has the id.
    for (const [index, task] of tasks.entries()) {
      if (task?.id !== hostId) continue;
      const keys = changesTo(task, changes);
      for (const key of Object.keys(keys)) made.add(key);
      text = editTask(text, index, keys);
    }
    if (made.size > 0) await replace(await realpath(file), before, text);
    return made;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    ctx.log.warn({ err: error }, "The host's task file could not be changed");
    throw new Refusal("task_file_unusable");
  }
}

async function replace(file: string, before: string, after: string): Promise<void> {
  // A rename would replace a file that its owner has made read-only.
  await access(file, constants.W_OK);
  const { mode } = await stat(file);
  await writeWhole(file, async (draft) => {
    await writeFile(draft, after);
    await chmod(draft, mode);
    if ((await readTaskText(file))?.text !== before) throw new Refusal("cron_changed");
  });
}

/** The run outlives this server, and shows once the host's log tells of it. */
export async function runOnHost(ctx: Context, cron: Cron): Promise<void> {
  const spec = specOf(cron);
  // Any program that writes to the log can make up an id, so only a listed one reaches the runner.
  if (spec.kind !== "host" || !spec.listed || cron.hostId === null) throw new Refusal("not_in_task_file");
  const { folder } = await findHost(ctx.env);
  const runner = path.join(folder, RUNNER);
  const refuse = (): never => {
    throw new Refusal("no_host_runner");
  };
  if (!(await statOf(runner))?.isFile()) refuse();
  await access(runner, constants.X_OK).catch(refuse);

  const args = [cron.hostId];
  let started: Promise<unknown> | undefined;
  await write(ctx, async (w) => {
    await limitEdits(w);
    w.emit("cron.run_asked", cronSubject(cron.id), { title: cron.name });
    // Not called for a request that is sent again.
    w.afterCommit(() => {
      const env = { ...inheritedVariables(), BOT_HOME: folder };
      const child = spawn(runner, args, { cwd: folder, env, detached: true, stdio: "ignore" });
      child.unref();
      started = once(child, "spawn").catch(refuse);
    });
  });
  await started;
}
