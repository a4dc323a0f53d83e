// The pool of questions that the auto-poster falls back on.
import type { Topic } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { rulesFor } from "../board/post-types.ts";
import type { Context } from "../context.ts";
import { idInput, LIMITS, requiredLine, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { type Language, language } from "../text/language.ts";
import { sameness } from "../text/tokens.ts";
import { type Write, write } from "../write.ts";
import { STARTER_TOPICS } from "./starter-topics.ts";

const topicFields = z.object({
  title: requiredLine(LIMITS.title),
  content: textInput(LIMITS.taskDetail).default(""),
  type: textInput(LIMITS.tag)
    .refine((type) => rulesFor(type) !== undefined, "must be a type that is debated")
    .default("discussion"),
});
export type TopicFields = z.output<typeof topicFields>;

export const topicView = z.object({
  id: z.string(),
  title: z.string(),
  content: z.string(),
  type: z.string(),
});

export function topicKey(title: string): string {
  return `topic:${sameness(title)}`;
}

/** With an id it changes that topic, and without one it adds to the end of the pool. */
export const saveTopicInput = topicFields.extend({ id: idInput.optional() });

export function saveTopic(
  ctx: Context,
  { id, ...fields }: z.output<typeof saveTopicInput>,
): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    if (id && !(await w.db.topic.findUnique({ where: { id } }))) throw new Refusal("topic_not_found");
    if (!id && (await w.db.topic.count()) >= LIMITS.topicPool) throw new Refusal("pool_full");
    if (await isTaken(w, fields.title, id)) throw new Refusal("topic_used");
    const data = { ...fields, key: topicKey(fields.title) };
    const saved = await w.db.topic.upsert({
      where: { id: id ?? "" },
      create: { ...data, id: nanoid() },
      update: data,
    });
    w.emit("settings.topics_changed", "settings", {});
    return { id: saved.id };
  });
}

export function removeTopic(ctx: Context, { id }: Pick<Topic, "id">): Promise<void> {
  return write(ctx, async (w) => {
    const { count } = await w.db.topic.deleteMany({ where: { id } });
    if (count > 0) w.emit("settings.topics_changed", "settings", {});
  });
}

export const starterTopicsInput = z.object({ language: language.default("en") });

export function addStarterTopics(
  ctx: Context,
  { language }: z.output<typeof starterTopicsInput>,
): Promise<void> {
  return write(ctx, (w) => stockPool(w, language));
}

/** Adds the starter topics that are not in the pool and have not been posted, in either language. */
export async function stockPool(w: Write, language: Language): Promise<void> {
  for (const { type, ...versions } of STARTER_TOPICS) {
    const [title, content] = versions[language];
    if ((await w.db.topic.count()) >= LIMITS.topicPool) break;
    if ((await isTaken(w, versions.en[0])) || (await isTaken(w, versions.ko[0]))) continue;
    await w.db.topic.createMany({ data: { id: nanoid(), key: topicKey(title), title, content, type } });
  }
  w.emit("settings.topics_changed", "settings", {});
}

async function isTaken(w: Write, title: string, exceptId?: string): Promise<boolean> {
  const key = topicKey(title);
  const pooled = await w.db.topic.findUnique({ where: { key } });
  return (
    (pooled !== null && pooled.id !== exceptId) ||
    (await w.db.autoPost.findFirst({ where: { topic: key } })) !== null
  );
}
