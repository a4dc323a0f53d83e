// A file cannot join a transaction. So a write commits a `MemoryChange`, which a job moves into the file, and until
// then whoever reads the file sees it as it will be.
import type { MemoryChange } from "@jarvis/db";
import { nanoid } from "nanoid";
import { agentSubject } from "../agents/roster.ts";
import type { Reader } from "../context.ts";
import { enqueue } from "../jobs/queue.ts";
import { LIMITS } from "../limits.ts";
import type { Write } from "../write.ts";
import { addEntries, changeEntries, entriesOf, type Entry, keyOf, type Memory, memory } from "./entries.ts";
import { type MemoryFile, openFile, saveFile } from "./file.ts";
import { fileOf, type Shelf } from "./folder.ts";
import { fileJob } from "./jobs.ts";
import { isOutcome } from "./wording.ts";

export interface Change {
  shelf: Shelf;
  /** Newest first. On the shelf `legacy`, they take the place of all that was there. */
  added: Memory[];
  /** The entries that have this in their text are out of date, and go unless they are pinned. */
  replaces?: string;
}

export async function queueChange(w: Write, agentId: string, change: Change): Promise<void> {
  await w.db.memoryChange.createMany({ data: { agentId, ...change } });
  const job = { key: `${fileJob.name}:${nanoid()}`, subject: agentSubject(agentId), payload: { agentId } };
  await enqueue(w, fileJob, job);
}

export interface OpenShelf {
  file: MemoryFile;
  /** The file's text, with the changes that wait for it. */
  text: string;
  entries: Entry[];
  waiting: MemoryChange[];
}

export async function openShelf(r: Reader, agentId: string, shelf: Shelf): Promise<OpenShelf> {
  const waiting = await r.db.memoryChange.findMany({ where: { agentId, shelf }, orderBy: { id: "asc" } });
  const file = openFile(r.env, fileOf(agentId, shelf));
  const changed = waiting.reduce(withChange, file.text);
  const text = shelf === "notes" && waiting.length > 0 ? withinBound(changed) : changed;
  return { file, text, waiting, entries: entriesOf(text) };
}

/** The transaction keeps every other writer out, from the opening of the shelf to here. */
export async function saveShelf(w: Write, { file, waiting }: OpenShelf, text: string): Promise<void> {
  saveFile(file, text);
  await w.db.memoryChange.deleteMany({ where: { id: { in: waiting.map(({ id }) => id) } } });
}

/** All that an agent remembers, notes first. */
export async function readMemories(r: Reader, agentId: string): Promise<Entry[]> {
  const notes = await openShelf(r, agentId, "notes");
  return [...notes.entries, ...(await openShelf(r, agentId, "long-term")).entries];
}

/** Making it twice, as after a crash between the file and the commit, is the same as making it once. */
function withChange(text: string, { shelf, added, replaces }: MemoryChange): string {
  const memories = memory.array().parse(added);
  if (shelf === "legacy") return addEntries("", memories);
  const said = new Set(memories.map((one) => one.text));
  const rest = changeEntries(text, (entry) => {
    if (!entry.pinned)
      return said.has(entry.text) || (replaces && entry.text.includes(replaces)) ? null : entry;
    said.delete(entry.text);
    return entry;
  });
  return addEntries(
    rest,
    memories.filter((one) => said.has(one.text)),
  );
}

/** The oldest outcomes go first, since the record has them too. What is pinned or was typed into the file stays. */
function withinBound(text: string): string {
  const notes = entriesOf(text).filter(({ date, pinned }) => date && !pinned);
  const byWorth = notes.toSorted((a, b) => Number(isOutcome(a)) - Number(isOutcome(b)));
  const surplus = new Set(byWorth.slice(LIMITS.notes).map(keyOf));
  return changeEntries(text, (entry) => (surplus.has(keyOf(entry)) ? null : entry));
}
