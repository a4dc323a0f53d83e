// The JSON that a debate stores.
import { Priority, Stance } from "@jarvis/db";
import { z } from "zod";

export const optionList = z.array(z.object({ id: z.string(), text: z.string() }));
export type Option = z.output<typeof optionList>[number];

/**
 * `host` is what the host's RAG script found, `figures` are the advisor's, and `research` is what an agent made of its
 * tools' results. Each kind is ruled on in `sharing.ts`.
 */
const evidenceKind = z.enum(["company", "resolution", "wiki", "host", "figures", "research"]);
export type EvidenceKind = z.output<typeof evidenceKind>;

export const evidence = z.object({
  number: z.int(),
  kind: evidenceKind,
  /** Of a resolution. */
  postId: z.string().nullable(),
  /** Of a page in the wiki, or of a file of the host's. */
  path: z.string().optional(),
  /** The heading that a page's passage stands under. */
  anchor: z.string().optional(),
  /** The page of the app that a finding of research names as its source. */
  href: z.string().optional(),
  title: z.string(),
  text: z.string(),
});
export type Evidence = z.output<typeof evidence>;
export type Unnumbered = Omit<Evidence, "number">;

/** A stored item may have no kind. It is then a resolution or the company's description. */
export const evidenceList = z.array(
  evidence.partial({ kind: true }).transform((item): Evidence => ({
    ...item,
    kind: item.kind ?? (item.postId ? "resolution" : "company"),
  })),
);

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
