import { z } from "zod";
import type { Context } from "../context.ts";
import { LIMITS, requiredText } from "../limits.ts";
import { clip, clipLine } from "../text/clip.ts";
import { buildPlan } from "./built-here.ts";
import { createTask, createTaskInput } from "./create.ts";

const SHORT_TITLE = 100;
const DONE_WHEN = /^[-*\s]*\**(?:done when|완료 ?기준)\**\s*:\**\s*(.+)/im;

export const describeTaskInput = buildPlan.extend({ text: requiredText(LIMITS.taskDetail) });

/** The owner's own words are the task, since they are what the owner will approve. The first sentence is its title. */
export async function describeTask(
  ctx: Context,
  { text, ...plan }: z.output<typeof describeTaskInput>,
): Promise<{ id: string }> {
  const first = /^.*?(?:[.!?](?= +[^a-z])|[。！？]|$)/m.exec(text)?.[0] ?? text;
  const title = clipLine(first.replace(/^[#*\s-]+(?=\S)/, ""), SHORT_TITLE).replace(/(?<=[^.])\.$/, "");
  const doneWhen = clip(DONE_WHEN.exec(text)?.[1] ?? "", LIMITS.note);
  const detail = first.length > SHORT_TITLE ? text : text.slice(first.length);
  const { id } = await createTask(
    ctx,
    createTaskInput.parse({ title, detail, doneWhen, source: "owner", ...plan }),
  );
  return { id };
}
