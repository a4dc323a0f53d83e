// Moves the changes that writes have committed into an agent's files.
import { agentSubject, readAgents } from "../agents/roster.ts";
import { HOUR } from "../clock.ts";
import { handleJob, type JobHandler } from "../jobs/define.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { Trouble } from "../jobs/trouble.ts";
import { hasModel } from "../models/connections.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { scheduleConsolidation } from "./consolidate.ts";
import type { Entry } from "./entries.ts";
import { type Shelf, shelf } from "./folder.ts";
import { fileJob } from "./jobs.ts";
import { openShelf, saveShelf } from "./shelves.ts";
import { isOutcome } from "./wording.ts";

/** Since the last note, so that a whole conversation costs one call. */
const QUIET_MS = HOUR;
/** One check-back gives a whole panel a note each. That is not worth a call for each of them. */
const ENOUGH_OUTCOMES = 5;

export const fileHandler: JobHandler = handleJob(fileJob, {
  async run(ctx, { agentId }, { key }) {
    // A file's changes commit with it, whatever becomes of the next file.
    for (const name of shelf.options) await write(ctx, (w) => file(w, agentId, name));
    // Earlier failures no longer need the owner.
    const failed = { kind: fileJob.name, key: { not: key }, reason: { not: null } };
    await write(ctx, (w) => cancelJobs(w, agentSubject(agentId), failed));
  },
});

async function file(w: Write, agentId: string, name: Shelf): Promise<void> {
  const open = await openShelf(w, agentId, name);
  if (open.waiting.length === 0) return;
  await saveShelf(w, open, open.text).catch((error: unknown) => {
    throw error instanceof Refusal
      ? new Trouble("memory_file", `${open.file.path}: ${error.message}`)
      : error;
  });
  if (open.text === open.file.text) return;
  const [agent] = await readAgents(w, [agentId]);
  w.emit(name === "legacy" ? "memory.bequeathed" : "memory.noted", agentSubject(agentId), {
    title: agent?.name ?? agentId,
  });
  const isNew = open.waiting.some(({ added }) => Array.isArray(added) && added.length > 0);
  if (name === "notes" && isNew && isWorthACall(open.entries) && (await hasModel(w)))
    await scheduleConsolidation(w, agentId, QUIET_MS);
}

function isWorthACall(notes: Entry[]): boolean {
  const unpinned = notes.filter(({ pinned }) => !pinned);
  return unpinned.length >= ENOUGH_OUTCOMES || !unpinned.every(isOutcome);
}
