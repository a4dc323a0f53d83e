// The JSON that a debate stores.
import { Priority, Stance } from "@jarvis/db";
import { z } from "zod";

export const optionList = z.array(z.object({ id: z.string(), text: z.string() }));
export type Option = z.output<typeof optionList>[number];

export const evidenceList = z.array(
  z.object({ number: z.int(), postId: z.string().nullable(), title: z.string(), text: z.string() }),
);
/** The company description, or an earlier resolution if it has a `postId`. */
export type Evidence = z.output<typeof evidenceList>[number];

export const position = z.object({
  stance: z.enum(Stance),
  /** The id of the option backed. Null where there are no options, or the agent opposes them all. */
  choice: z.string().nullable(),
});
export type Position = z.output<typeof position>;

export const statement = position.extend({
  position: z.string(),
  confidence: z.int(),
  argument: z.string(),
  cites: z.array(z.int()),
  /** In an opening. */
  risk: z.string().nullable(),
  /** In an opening: the chance, in percent, that the motion or the option backed would work if tried. */
  probability: z.int().nullable().default(null),
  /** In a rebuttal that leaves the opening's position. */
  change: z.object({ from: position, why: z.string() }).nullable(),
});
export type Statement = z.output<typeof statement>;

export const findingList = z.array(z.object({ question: z.string(), quote: z.string().nullable() }));
/** A review question, with the line that answers it or null. */
export type Finding = z.output<typeof findingList>[number];

export const taskDraftList = z.array(
  z.object({ title: z.string(), detail: z.string(), doneWhen: z.string(), priority: z.enum(Priority) }),
);
export type TaskDraft = z.output<typeof taskDraftList>[number];

export const textList = z.array(z.string());
