// The fast model folds an agent's notes into its long-term memory.
import type { Prompt } from "@jarvis/llm";
import { nanoid } from "nanoid";
import { type Agent, agentSubject, findEmployed } from "../agents/roster.ts";
import { later } from "../clock.ts";
import type { Reader } from "../context.ts";
import { handleJob, type JobHandler } from "../jobs/define.ts";
import { cancelJobs, enqueue } from "../jobs/queue.ts";
import { LIMITS } from "../limits.ts";
import { hasModel } from "../models/connections.ts";
import { askForObject } from "../models/gateway.ts";
import { clipLine } from "../text/clip.ts";
import { type Write, write } from "../write.ts";
import { closestFirst, fitting, newestFirst } from "./choose.ts";
import { addEntries, changeEntries, type Entry, keyOf, type Memory, wholeText } from "./entries.ts";
import { consolidateJob } from "./jobs.ts";
import { isFaithful, type Merge, mergeList, mergesOf } from "./merges.ts";
import { tidy } from "./notes.ts";
import { smallestWindow } from "./recall.ts";
import { openShelf, saveShelf } from "./shelves.ts";
import { withoutLinks } from "./wording.ts";

/** Bytes that the model is shown. A byte for each token of its window leaves room for the rest and for the reply. */
const MOST_SHOWN = 12_000;

/** In place of one that waits or has failed. One that is running goes on, and cannot clash with this. */
export async function scheduleConsolidation(w: Write, agentId: string, inMs: number): Promise<void> {
  const subject = agentSubject(agentId);
  await cancelJobs(w, subject, { kind: consolidateJob.name, NOT: { state: "running" } });
  const key = `${consolidateJob.name}:${nanoid()}`;
  await enqueue(w, consolidateJob, { key, subject, payload: { agentId }, dueAt: later(w.now, inMs) });
}

/** What counts against the budget. */
export function sizeOf(memories: Memory[]): number {
  return memories.reduce((sum, { text, pinned }) => sum + (pinned ? 0 : Buffer.byteLength(text)), 0);
}

export const consolidateHandler: JobHandler = handleJob(consolidateJob, {
  async run(ctx, { agentId }, run) {
    const agent = await findEmployed(ctx, agentId);
    const work = agent && (await hasModel(ctx)) && (await gather(ctx, agentId));
    if (!work) return;
    const prompt = promptFor(agent, work);
    const reply = await askForObject(
      ctx,
      run,
      { purpose: "memory", role: "fast", agentId, answerTokens: 1500, prompt },
      mergeList,
    );
    const merges = mergesOf(reply, work.shown).map((merge) => ({ ...merge, text: tidy(ctx, merge.text) }));
    await write(ctx, (w) =>
      store(
        w,
        agent,
        merges.filter((merge) => isFaithful(merge, work.shown)),
      ),
    );
  },
});

interface Work {
  /** Newest first. What is pinned is never among them. */
  shown: Entry[];
  notes: Entry[];
  freeBytes: number;
}

/** No more than the window takes whole: a model that rewrote half a memory would lose the other half. */
async function gather(r: Reader, agentId: string): Promise<Work | null> {
  const unpinned = (entries: Entry[]): Entry[] => entries.filter(({ pinned }) => !pinned);
  const room = Math.min(MOST_SHOWN, await smallestWindow(r));
  const waiting = await openShelf(r, agentId, "notes");
  const kept = await openShelf(r, agentId, "long-term");
  const notes = fitting(unpinned(waiting.entries), room / 2, lineOf);
  if (notes.length === 0 || waiting.file.unreadable || kept.file.unreadable) return null;
  const news = notes.map(lineOf).join("\n");
  const related = fitting(closestFirst(unpinned(kept.entries), news), room - Buffer.byteLength(news), lineOf);
  const shown = newestFirst([...notes, ...kept.entries.filter((entry) => related.includes(entry))]);
  return { shown, notes, freeBytes: Math.max(0, LIMITS.longTermBytes - sizeOf(kept.entries)) };
}

function lineOf(entry: Entry): string {
  return `(${entry.date ?? "no date"}) ${clipLine(withoutLinks(wholeText(entry)), Infinity)}`;
}

function promptFor({ role }: Agent, { shown, notes, freeBytes }: Work): Prompt {
  const numbered = shown.toReversed().map((entry, i) => ({ entry, line: `${i + 1}. ${lineOf(entry)}` }));
  const linesOf = (areNotes: boolean): string =>
    numbered.flatMap(({ entry, line }) => (notes.includes(entry) === areNotes ? line : [])).join("\n");
  return {
    instructions: `You keep the long-term memory of an agent, the ${role} of a one-person company. Copy sentences word for word, oldest first, and add nothing. Leave out only "The owner said:", a sentence that a later one repeats exactly or with another figure, and what follows the first sentence of an outcome. Where lines differ, the later date holds.`,
    quotes: [
      { label: "long-term memory", text: linesOf(false) },
      { label: "new notes", text: linesOf(true) },
    ].filter(({ text }) => text),
    task: `Turn each new note that will matter later into a memory, joined with any lines on the same matter. There is room for ${freeBytes} more bytes: if that is too little, also join older memories that repeat or correct each other. A line that you do not use stays as it is. Reply as a JSON object:
- memories: a list, each with "from", the numbers of all the lines that it replaces, and "text", their sentences without a date`,
  };
}

/** On the files as they are now: a merge is dropped if a source was edited, pinned or deleted during the call. */
async function store(w: Write, { id, name }: Agent, merges: Merge[]): Promise<void> {
  const [notes, kept] = [await openShelf(w, id, "notes"), await openShelf(w, id, "long-term")];
  const present = new Set([...notes.entries, ...kept.entries].map(keyOf));
  const inLongTerm = new Set(kept.entries.map(keyOf));
  const growthOf = ({ sources, text }: Merge): number =>
    Buffer.byteLength(text) - sizeOf(sources.filter((source) => inLongTerm.has(keyOf(source))));

  let free = LIMITS.longTermBytes - sizeOf(kept.entries);
  const made = new Set<Merge>();
  const used = new Set<string>();
  for (const merge of merges.toSorted((a, b) => growthOf(a) - growthOf(b))) {
    const keys = merge.sources.map(keyOf);
    if (growthOf(merge) > Math.max(free, 0) || keys.some((key) => used.has(key) || !present.has(key)))
      continue;
    free -= growthOf(merge);
    made.add(merge);
    for (const key of keys) used.add(key);
  }

  if (made.size > 0) {
    const rest = (text: string): string =>
      changeEntries(text, (entry) => (used.has(keyOf(entry)) ? null : entry));
    // Each is dated as its latest source, so that a later correction stays later.
    const added = merges
      .filter((merge) => made.has(merge))
      .map(({ sources, text }) => ({
        text,
        date: sources.find(({ date }) => date)?.date ?? null,
        pinned: false,
      }))
      .reverse();
    // In this order, a crash leaves a memory in both files and never in neither.
    await saveShelf(w, kept, addEntries(rest(kept.text), newestFirst(added)));
    await saveShelf(w, notes, rest(notes.text));
  }
  w.emit("memory.consolidated", agentSubject(id), { title: name, count: made.size });
}
