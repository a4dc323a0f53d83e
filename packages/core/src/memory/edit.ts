// What the owner does on an agent's page. Each change is to one entry, in the file as it is now.
import { z } from "zod";
import { agentSubject, loadAgent } from "../agents/roster.ts";
import type { Context } from "../context.ts";
import { withoutCredentials } from "../crons/diagnosis/evidence.ts";
import { idInput, LIMITS, requiredText } from "../limits.ts";
import { hasModel } from "../models/connections.ts";
import { Refusal } from "../refusal.ts";
import { withPlainEnds } from "../text/line-ends.ts";
import { type Write, write } from "../write.ts";
import { scheduleConsolidation } from "./consolidate.ts";
import { changeEntries, type Entry, type Memory } from "./entries.ts";
import { shelf } from "./folder.ts";
import { dateNow, noteTold } from "./notes.ts";
import { openShelf, saveShelf } from "./shelves.ts";
import { idOf, memoryInput } from "./view.ts";

export const tellInput = memoryInput.extend({ text: requiredText(LIMITS.memory) });

export function tell(ctx: Context, { agentId, text }: z.output<typeof tellInput>): Promise<void> {
  return write(ctx, async (w) => {
    await loadAgent(w, agentId);
    await noteTold(w, agentId, text);
  });
}

export const entryRef = memoryInput.extend({ shelf, id: idInput });
type EntryRef = z.output<typeof entryRef>;

/** With room for what code puts before the owner's words. */
export const editMemoryInput = entryRef.extend({ text: requiredText(2 * LIMITS.memory) });

/** It is a correction, so it is dated now. */
export function editMemory(ctx: Context, { text, ...ref }: z.output<typeof editMemoryInput>): Promise<void> {
  return write(ctx, async (w) => {
    const edited = { text: withoutCredentials(w, withPlainEnds(text)), date: await dateNow(w) };
    await change(w, ref, "edited", ({ pinned }) => ({ ...edited, pinned }));
  });
}

export const pinMemoryInput = entryRef.extend({ pinned: z.boolean() });

export function pinMemory(ctx: Context, { pinned, ...ref }: z.output<typeof pinMemoryInput>): Promise<void> {
  return write(ctx, (w) => change(w, ref, pinned ? "pinned" : "unpinned", (entry) => ({ ...entry, pinned })));
}

export function deleteMemory(ctx: Context, ref: EntryRef): Promise<void> {
  return write(ctx, (w) => change(w, ref, "deleted", () => null));
}

async function change(
  w: Write,
  { agentId, shelf, id }: EntryRef,
  done: "edited" | "pinned" | "unpinned" | "deleted",
  next: (entry: Entry) => Memory | null,
): Promise<void> {
  const { name } = await loadAgent(w, agentId);
  const open = await openShelf(w, agentId, shelf);
  if (!open.entries.some((entry) => idOf(entry) === id)) throw new Refusal("memory_changed");
  await saveShelf(
    w,
    open,
    changeEntries(open.text, (entry) => (idOf(entry) === id ? next(entry) : entry)),
  );
  w.emit(`memory.${done}`, agentSubject(agentId), { title: name });
}

export function consolidateNow(ctx: Context, { agentId }: z.output<typeof memoryInput>): Promise<void> {
  return write(ctx, async (w) => {
    const { name, firedAt } = await loadAgent(w, agentId);
    if (!(await hasModel(w))) throw new Refusal("no_model");
    const { entries } = await openShelf(w, agentId, "notes");
    if (firedAt || entries.every(({ pinned }) => pinned)) throw new Refusal("no_new_notes");
    await scheduleConsolidation(w, agentId, 0);
    w.emit("memory.consolidation_asked", agentSubject(agentId), { title: name });
  });
}
