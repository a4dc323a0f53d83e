// The notes that code takes, each in the write that caused it. They hold the owner's words and code's facts alone.
import type { Comment, DevTask, VoteKind } from "@jarvis/db";
import { DateTime } from "luxon";
import { type Agent, readEmployed, SYNTHESIZER_ID } from "../agents/roster.ts";
import type { Reader } from "../context.ts";
import { withoutCredentials } from "../crons/diagnosis/evidence.ts";
import { LIMITS } from "../limits.ts";
import { readSettings } from "../settings/settings.ts";
import { clipLine } from "../text/clip.ts";
import { type Language, languageOf } from "../text/language.ts";
import type { Write } from "../write.ts";
import { withoutPins } from "./entries.ts";
import { statementsIn, withoutQuotations, wordsOfComment } from "./own-words.ts";
import { queueChange } from "./shelves.ts";
import { addressOf, type LinkedPost, type Occasion, ownersTitle, WORDS } from "./wording.ts";

/** The owner's words, as one line that is fit to keep. */
export function tidy(r: Reader, words: string): string {
  return withoutPins(clipLine(withoutCredentials(r, words), LIMITS.memory));
}

/** To the second, since of two memories in different files nothing else says which corrects which. */
export async function dateNow(w: Write): Promise<string> {
  return DateTime.fromISO(w.now, { zone: (await readSettings(w)).timeZone }).toFormat("yyyy-MM-dd HH:mm:ss");
}

/** What a note was taken from. */
export interface Source {
  post: LinkedPost;
  name: string;
}

export function linkTo(r: Reader, { post, name }: Source, language: Language): string {
  const title = ownersTitle({ ...post, title: tidy(r, post.title) });
  return `[${title || WORDS[language].somePost}]${addressOf(post, name)}`;
}

/** It takes the place of an earlier note from the same source. Without a text, it only withdraws that. */
export async function takeNote(w: Write, agentId: string, text: string, source?: Source): Promise<void> {
  if (w.actor.kind !== "owner" || !(text || source)) return;
  await queueChange(w, agentId, {
    shelf: "notes",
    added: text ? [{ text, date: await dateNow(w), pinned: false }] : [],
    replaces: source && addressOf(source.post, source.name),
  });
}

function noteWords(
  w: Write,
  agentId: string,
  occasion: Occasion,
  said: string,
  source?: Source,
): Promise<void> {
  const words = tidy(w, said);
  const language = languageOf(words);
  const origin = WORDS[language].occasions[occasion](source ? linkTo(w, source, language) : "");
  return takeNote(w, agentId, words && `${origin}: ${words}`, source);
}

/** All of it, since the owner means it to be remembered. */
export function noteTold(w: Write, agentId: string, said: string): Promise<void> {
  return noteWords(w, agentId, "said", said);
}

export function noteChat(w: Write, agentId: string, message: string): Promise<void> {
  return noteTold(w, agentId, statementsIn(message));
}

/** For the agents that it answers or mentions. `before` is the text that an edit or a deletion has replaced. */
export async function noteComment(
  w: Write,
  { id, postId, parentId, author, content }: Comment,
  before: string = "",
): Promise<void> {
  if (author !== "owner") return;
  const parent = parentId ? await w.db.comment.findUnique({ where: { id: parentId } }) : null;
  const agents = await readEmployed(w);
  const addressedBy = (text: string): string[] => {
    const mentioned = mentionedIn(withoutQuotations(text), agents);
    return agents.flatMap((agent) =>
      text && (agent.id === parent?.author || mentioned.has(agent)) ? agent.id : [],
    );
  };
  const addressed = addressedBy(content);
  const source = {
    post: await w.db.post.findUniqueOrThrow({ where: { id: postId } }),
    name: `comment-${id}`,
  };
  for (const agentId of new Set([...addressed, ...addressedBy(before)]))
    await noteWords(
      w,
      agentId,
      "comment",
      addressed.includes(agentId) ? wordsOfComment(content) : "",
      source,
    );
}

/** With no reason, as when a vote is taken back, it withdraws the note on the last one. */
export async function noteVote(
  w: Write,
  post: LinkedPost,
  { id, author }: Comment,
  kind: VoteKind | null,
  reason: string = "",
): Promise<void> {
  if (!(await readEmployed(w)).some((agent) => agent.id === author)) return;
  await noteWords(w, author, kind ?? "said", kind ? reason : "", { post, name: `vote-${id}` });
}

/** For the agent that the task is assigned to, or else the one that wrote it. Its title is not the owner's. */
export async function noteRejection(w: Write, task: DevTask, note: string = ""): Promise<void> {
  if (!note) return;
  const assignee = (await readEmployed(w)).find(({ id }) => id === task.assignee);
  const agentId = assignee?.id ?? (task.source === "resolution" ? SYNTHESIZER_ID : null);
  const post = task.postId ? await w.db.post.findUnique({ where: { id: task.postId } }) : null;
  if (agentId)
    await noteWords(w, agentId, "rejected", note, post ? { post, name: `task-${task.seq}` } : undefined);
}

/** By id, role, name or first name. The longest wins, so that "@Ann Lee" is not also Ann Kim. */
function mentionedIn(text: string, agents: Agent[]): Set<Agent> {
  const plain = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .replace(/[-_\s]+/g, " ");
  const names = agents.flatMap((agent) =>
    [agent.id, agent.role, agent.name, agent.name.replace(/ .*/, "")].map((name) => ({
      agent,
      name: plain(name),
    })),
  );
  const mentions = plain(text)
    .split(/(?<![a-z\d.])@/)
    .slice(1);
  return new Set(
    mentions.flatMap((rest) => {
      // Only Latin letters and digits continue a name, because Korean joins its particles to it.
      const found = names.filter(
        ({ name }) => rest.startsWith(name) && !/[\p{sc=Latin}\d]/u.test(rest.charAt(name.length)),
      );
      const longest = Math.max(...found.map(({ name }) => name.length));
      return found.filter(({ name }) => name.length === longest).map(({ agent }) => agent);
    }),
  );
}
