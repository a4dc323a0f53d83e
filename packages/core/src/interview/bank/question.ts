import { Level } from "@jarvis/db";
import { z } from "zod";

export const category = z.enum([
  "system-design",
  "cs-basics",
  "live-coding",
  "behavioral",
  "frontend",
  "data-ml",
  "product",
  "concurrency",
  "distributed-tx",
  "payment-arch",
  "mysql-tuning",
  "kafka",
  "java-spring",
]);
export type Category = z.output<typeof category>;

export const level = z.enum(Level);

export const question = z.object({
  id: z.string(),
  level,
  /** Markdown. */
  question: z.string(),
  /** What a strong answer covers, the most important first. */
  keyPoints: z.array(z.string()),
  /** The vocabulary that it uses. */
  terms: z.array(z.string()),
  /** Empty if it has none. */
  followUp: z.string(),
  followUpPoints: z.array(z.string()),
});
export type Question = z.output<typeof question>;
