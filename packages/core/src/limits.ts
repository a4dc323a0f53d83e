import { z } from "zod";

/** The stated limits on what people and scripts send. Text is counted in characters. */
export const LIMITS = {
  bodyBytes: 2 ** 20,
  /** Of the arrays and objects in a JSON body. */
  bodyDepth: 64,
  /** In one request of tRPC or MCP. */
  batchCalls: 20,
  /** Of a request's address and headers together. */
  headerBytes: 16_384,
  headerSeconds: 30,
  /** For a whole request to arrive. The largest ledger needs about 1 Mbit/s. */
  requestSeconds: 300,
  id: 200,
  title: 200,
  postContent: 100_000,
  tags: 10,
  tag: 40,
  name: 80,
  company: 2000,
  ownerCommentMin: 5,
  ownerComment: 1000,
  agentComment: 10_000,
  chatMessage: 2000,
  taskDetail: 10_000,
  note: 1000,
  passwordMin: 8,
  password: 200,
  panelMin: 2,
  panel: 9,
  batch: 500,
  checkboxes: 100,
  /** Each agent in a round is known to the others by a letter. */
  seats: 26,
  query: 500,
  queryWords: 20,
  /** A comment shorter than this is read as fast as its summary. */
  summaryFrom: 400,
  pollOptions: 10,
  polls: 20,
  agents: 60,
  /** That are sent at once, and that wait for the owner. */
  personas: 120,
  brief: 10_000,
  keys: 100,
  /** And as many devices. */
  channels: 10,
  pushEndpoint: 2048,
  skills: 20,
  /** Of one skill. */
  skillTools: 100,
  /** Of a tool's description, and of its schema as JSON. */
  skillDescription: 1024,
  skillSchema: 16_000,
  skillAnswerBytes: 4 * 2 ** 20,
  logLine: 10_000,
  logLines: 1000,
  changedFiles: 5000,
  maskedWords: 200,
  guestText: 600,
  topics: 40,
  topicPool: 200,
  autoPostsDaily: 24,
  crons: 1000,
  schedule: 200,
  command: 10_000,
  path: 2000,
  /** Of a job's variables, of its secrets and of its headers. */
  variables: 50,
  variable: 8000,
  dependencies: 20,
  retries: 10,
  timeoutSec: 86_400,
  backoffSec: 3600,
  periodSec: 366 * 86_400,
  crontab: 200_000,
  projects: 50,
  checks: 20,
  spec: 50_000,
  buildNotes: 100,
  /** Of a file of invoices or expenses: 40 MB, and 200 MB unpacked. */
  ledgerBytes: 41_943_040,
  unpackedBytes: 200 * 2 ** 20,
  workbookHeapMb: 768,
  ledgerRows: 250_000,
  ledgerColumns: 300,
  ledgerAnswers: 5000,
  uploads: 500,
  wikiFiles: 50_000,
  wikiDepth: 30,
  wikiPageBytes: 1_000_000,
  wikiImageBytes: 25_000_000,
  /** Of a page's links, and of its tags. */
  wikiLinks: 2000,
  wikiQuestions: 100,
  /** Of the arguments of a tool's call, as JSON, and of its result. */
  toolArguments: 20_000,
  toolResult: 8000,
  waitingCalls: 50,
  memory: 2000,
  /** Of an agent's notes that are dated and not pinned. */
  notes: 100,
  longTermBytes: 6000,
  rulesBytes: 1500,
  memoryFileBytes: 1_000_000,
  /** Of a CV, and of a job description. */
  interviewPaper: 20_000,
  interviewLength: 10,
  interviewAnswer: 10_000,
  interviewNote: 10_000,
  question: 4000,
  keyPoint: 400,
  keyPoints: 8,
  ownQuestions: 500,
  metrics: 100_000,
  metricsDepth: 20,
} as const;

/** A lone surrogate or a NUL would not come back as it was stored. */
const storable = z
  .string()
  .refine((text) => !/[\0\p{Surrogate}]/u.test(text), "must be text, without NUL or broken characters");

export const idInput = storable.min(1).max(LIMITS.id);

/** Trimmed text, which may be empty. */
export function textInput(max: number): z.ZodString {
  return storable.trim().max(max);
}

/** Text in which the spaces at either end count. */
export function verbatimText(max: number): z.ZodString {
  return storable.max(max);
}

export function requiredText(max: number): z.ZodString {
  return textInput(max).min(1, "must not be empty");
}

/** Text for one line. Line breaks and runs of spaces become one space. */
export function lineInput(max: number): z.ZodString {
  return textInput(max).overwrite((text) => text.replace(/\s+/g, " "));
}

export function requiredLine(max: number): z.ZodString {
  return lineInput(max).min(1, "must not be empty");
}

/** A word or a date, in any letter case, on its way to the schema that reads it. */
export const wordInput = textInput(LIMITS.id).toLowerCase();

export function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}

/** What is left of a typed list without its blanks and repeats. */
export function distinct<T>(items: T[]): T[] {
  return [...new Set(items.filter(Boolean))];
}
