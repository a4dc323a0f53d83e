// Follows one process of a CLI: writes its transcript, and decides when it has ended or is only looping.
import { type CliFault, type Usage, visibleText } from "@jarvis/llm";
import { z } from "zod";
import { type Clock, MINUTE } from "../clock.ts";
import type { Turn } from "./turn.ts";

/** A limit that ends sooner is left to the CLI, which keeps its place in the work. */
const LIMIT_PATIENCE_MS = 1.5 * MINUTE;
/** In a row, with no answer from the model between them. */
const MAX_RETRIES = 5;
/** For a CLI that has said its last and does not exit. */
const LINGER_MS = 0.5 * MINUTE;
/** It comes back as an argument. */
const SESSION_ID = /^\w[\w-]{0,199}$/;

/** The part of a tool's input that says most, by the names that the CLIs give it. */
const SUBJECTS = ["command", "pattern", "file_path", "filePath", "path", "url", "query", "description"];

export class Watch {
  /** Aborts when the process should be ended, with `outcome` as it stands. */
  readonly enough = new AbortController();
  outcome: { text: string } | { fault: CliFault } | null = null;
  /** The model has begun to answer, so the session was resumed if there was one. */
  answered = false;
  private lastMessage = "";
  private retries = 0;
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly turn: Turn,
  ) {}

  session(id: string): void {
    if (SESSION_ID.test(id)) this.turn.onSession(id);
  }

  /** The model is answering. */
  alive(): void {
    this.close();
    this.answered = true;
    this.outcome = null;
    this.retries = 0;
  }

  /** It has gone on to something new, so what it said before is not its last message. */
  step(): void {
    this.alive();
    this.lastMessage = "";
  }

  say(raw: string): void {
    // A local model's thinking can arrive as text.
    this.lastMessage = visibleText(raw);
    if (this.lastMessage) this.turn.output.write("stdout", `${this.lastMessage}\n`);
  }

  /** It is not shortened here: a secret has to be whole to be found. */
  useTool(name: string, input: unknown): void {
    const fields = z.record(z.string(), z.unknown()).safeParse(input).data ?? {};
    const subject = SUBJECTS.map((key) => fields[key]).find((value) => typeof value === "string");
    this.note(subject ? `${name}: ${subject.replaceAll(`${this.turn.box.work}/`, "")}` : name);
  }

  note(text: string): void {
    this.turn.output.note(text);
  }

  /** With all that the process has used so far. */
  count(usage: Usage[], costUsd: number | null): void {
    const tokens = usage.reduce((sum, { inputTokens, outputTokens }) => sum + inputTokens + outputTokens, 0);
    if (tokens > 0) this.turn.onUsage({ tokens: Math.round(tokens), costUsd });
  }

  /** A request has failed, and the CLI means to make it again. It may sleep for hours first, and not say so. */
  retrying(fault: CliFault): void {
    this.outcome = { fault };
    const patienceEnds = this.clock.now() + LIMIT_PATIENCE_MS;
    const hopeless = fault.kind === "billing" || (fault.until ?? 0) > patienceEnds;
    if (hopeless || ++this.retries > MAX_RETRIES) return this.enough.abort();
    this.note(`The request failed: ${fault.message}`);
    if (fault.kind === "rate_limited") this.endAt(patienceEnds);
  }

  finish(raw?: string): void {
    this.end({ text: raw === undefined ? this.lastMessage : visibleText(raw) });
  }

  fail(fault: CliFault): void {
    this.end({ fault });
  }

  close(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  private end(outcome: Watch["outcome"]): void {
    this.close();
    this.outcome = outcome;
    this.endAt(this.clock.now() + LINGER_MS);
  }

  private endAt(time: number): void {
    this.cancelTimer ??= this.clock.at(time, () => this.enough.abort());
  }
}

/** Null if no part has a price. */
export function sumOfKnown(costs: (number | null)[]): number | null {
  return costs.reduce((sum, cost) => (cost === null ? sum : (sum ?? 0) + cost), null);
}
