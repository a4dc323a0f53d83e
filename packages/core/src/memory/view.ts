// An agent's memory, as its page shows it.
import { z } from "zod";
import { agentSubject, loadAgent } from "../agents/roster.ts";
import type { Reader } from "../context.ts";
import { problem } from "../jobs/trouble.ts";
import { idInput } from "../limits.ts";
import { hasModel } from "../models/connections.ts";
import { sha256 } from "../text/digest.ts";
import { sizeOf } from "./consolidate.ts";
import { type Entry, keyOf, memory } from "./entries.ts";
import { fileView } from "./file.ts";
import { type Shelf, shelf } from "./folder.ts";
import { consolidateJob } from "./jobs.ts";
import { openShelf } from "./shelves.ts";

export const memoryInput = z.object({ agentId: idInput });

const shelfView = fileView.extend({
  shelf,
  /** An `id` holds until its entry is changed, here or on the disk. */
  entries: z.array(memory.extend({ id: z.string(), heading: z.string() })),
  /** Of the entries that are not pinned. */
  bytes: z.int(),
});

export const memoryView = z.object({
  /** With the legacy only while the agent is fired. */
  shelves: z.array(shelfView),
  /** It is employed, a model is connected, and there are notes for it. */
  canConsolidate: z.boolean(),
  /** The one that is due, running or has failed. */
  consolidation: z
    .object({ state: z.enum(["pending", "running", "failed"]), dueAt: z.string(), problem })
    .nullable(),
});

export function idOf(entry: Entry): string {
  return sha256(keyOf(entry));
}

export async function readMemory(
  r: Reader,
  { agentId }: z.output<typeof memoryInput>,
): Promise<z.output<typeof memoryView>> {
  const { firedAt } = await loadAgent(r, agentId);
  const names = shelf.options.filter((name) => firedAt ?? name !== "legacy");
  const job = await r.db.job.findFirst({
    where: {
      subject: agentSubject(agentId),
      kind: consolidateJob.name,
      state: { in: ["pending", "running", "failed"] },
    },
    orderBy: { id: "desc" },
  });
  const shelves = await Promise.all(names.map((name) => viewShelf(r, agentId, name)));
  const hasNotes = shelves.some((one) => one.shelf === "notes" && one.bytes > 0);
  return {
    shelves,
    canConsolidate: !firedAt && hasNotes && (await hasModel(r)),
    consolidation: memoryView.shape.consolidation.parse(job && { ...job, problem: job.reason && job }),
  };
}

async function viewShelf(r: Reader, agentId: string, name: Shelf): Promise<z.output<typeof shelfView>> {
  const { file, entries } = await openShelf(r, agentId, name);
  const distinct = new Map(entries.map((entry) => [idOf(entry), entry]));
  return {
    ...{ shelf: name, path: file.path, unreadable: file.unreadable, bytes: sizeOf(entries) },
    entries: [...distinct].map(([id, entry]) => ({ ...entry, id })),
  };
}
