// What a file leaves open, and what the owner has said about it.
import { z } from "zod";
import { LIMITS } from "../../limits.ts";

/** In the order in which they claim a column. `net` is a line's amount, or an amount before tax. */
export const FIELDS = [
  ...["number", "date", "dueOn", "paidOn", "party", "amount", "credit", "net", "tax", "paid", "due"],
  ...["status", "type", "side", "currency", "category", "description"],
] as const;
export type Field = (typeof FIELDS)[number];

export const kind = z.enum(["invoices", "expenses"]);
export type Kind = z.output<typeof kind>;

const topic = z.enum([
  ...["encoding", "separator", "sheet", "kind", "dateOrder", "decimal", "currency", "sign", "status"],
  ...["type", "tax", "rate", "total", "direction", "repeats", "payment", "clash", "older"],
  ...["column", "sum", "undated"],
] as const);
type Topic = z.output<typeof topic>;

export const choices = z.object({
  /** 0 if the file has no header. */
  headerLine: z.int().min(0).optional(),
  /** The column that holds a field, from 0. Null says that none does. */
  columns: z.partialRecord(z.enum(FIELDS), z.int().min(0).max(LIMITS.ledgerColumns).nullable()).default({}),
  /** By the id of a decision. */
  answers: z
    .record(z.string().max(100), z.string().max(100))
    .refine(
      (answers) => Object.keys(answers).length <= LIMITS.ledgerAnswers,
      `must be at most ${LIMITS.ledgerAnswers}`,
    )
    .meta({ maxProperties: LIMITS.ledgerAnswers })
    .default({}),
});
export type Choices = z.output<typeof choices>;

export const decision = z.object({
  id: z.string(),
  topic,
  /** The sign or the word that it is about. */
  about: z.string().nullable(),
  options: z.array(z.string()),
  /** Null while the owner must answer. */
  value: z.string().nullable(),
  /** Whether the file left it open. */
  asked: z.boolean(),
  example: z.object({ line: z.int(), text: z.string() }).nullable(),
});
export type Decision = z.output<typeof decision>;

export class Decisions {
  readonly all: Decision[] = [];

  constructor(private readonly answers: Choices["answers"]) {}

  get areOpen(): boolean {
    return this.all.some(({ value }) => value === null);
  }

  /**
   * The owner's answer, or else what the file makes evident. With neither the question stays open, and the
   * first option stands in, so that the reading can go on and find the other questions.
   */
  settle<T extends string>(
    topic: Topic,
    options: readonly T[],
    evident: NoInfer<T> | undefined,
    { about = null, example = null }: Partial<Pick<Decision, "about" | "example">> = {},
  ): T {
    const id = about === null ? topic : `${topic}:${about}`;
    const value = options.find((option) => option === this.answers[id]) ?? evident;
    const asked = evident === undefined;
    this.all.push({ id, topic, about, options: [...options], value: value ?? null, asked, example });
    return value ?? (options[0] as T);
  }
}

/** The value, if all that were found are the same. */
export function only<T>(found: Iterable<T>): T | undefined {
  const [first, second] = new Set(found);
  return second === undefined ? first : undefined;
}
