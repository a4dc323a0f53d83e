// Codex prints its tokens only when a turn completes, and then for the whole thread. Its record of the session has
// them after each request, which lets a limit stop a turn, and tells what the earlier turns had used.
import { closeSync, constants, fstatSync, openSync, readdirSync, readSync } from "node:fs";
import path from "node:path";
import { eventOf, PRESETS, priceUsd } from "@jarvis/llm";
import { z } from "zod";
import type { Setting } from "./cli.ts";
import type { Watch } from "./watch.ts";

const TAIL_BYTES = 1_000_000;
/** sessions/<year>/<month>/<day> */
const DEPTH = 3;

const count = z.number().nonnegative();
export const codexTokens = z.object({
  input_tokens: count,
  cached_input_tokens: count.default(0),
  output_tokens: count,
});
type Tokens = z.output<typeof codexTokens>;
const NONE: Tokens = { input_tokens: 0, cached_input_tokens: 0, output_tokens: 0 };

const record = z.object({ payload: z.object({ model: z.string(), thread_token_usage: codexTokens }) });
type Recorded = z.output<typeof record>["payload"];

export class CodexUsage {
  private thread: string | null;
  private before: Tokens;
  private completed: Tokens | undefined;

  constructor(
    private readonly setting: Setting,
    private readonly watch: Watch,
    private readonly home: string,
  ) {
    this.thread = setting.turn.sessionId;
    this.before = this.lastRecord()?.thread_token_usage ?? NONE;
  }

  follow(thread: string): void {
    if (thread !== this.thread) this.before = NONE;
    this.thread = thread;
  }

  update(completed?: Tokens): void {
    this.completed ??= completed;
    const recorded = this.lastRecord();
    const total = this.completed ?? recorded?.thread_token_usage;
    if (!total) return;
    const since = (field: keyof Tokens): number => Math.max(0, total[field] - this.before[field]);
    const usage = {
      inputTokens: since("input_tokens"),
      cachedTokens: since("cached_input_tokens"),
      outputTokens: since("output_tokens"),
    };
    const { connection, model } = this.setting;
    this.watch.count(
      [usage],
      priceUsd(connection?.preset ?? PRESETS.openai, model || (recorded?.model ?? ""), usage),
    );
  }

  private lastRecord(): Recorded | undefined {
    try {
      const file = this.thread && find(path.join(this.home, "sessions"), `-${this.thread}.jsonl`, DEPTH);
      const lines = file ? tailOf(file).split("\n") : [];
      // The very last may be half written.
      const line = lines.slice(0, -1).findLast((text) => text.includes('"type":"token_usage_record"'));
      return eventOf(line ?? "", record)?.payload;
    } catch {
      // There is none yet.
      return undefined;
    }
  }
}

function find(folder: string, ending: string, depth: number): string | undefined {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.isFile() && entry.name.endsWith(ending)) return file;
    const found = entry.isDirectory() && depth > 0 && find(file, ending, depth - 1);
    if (found) return found;
  }
  return undefined;
}

/** The agent can write there, so the file could have become a link or a pipe. */
function tailOf(file: string): string {
  const handle = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const { size } = fstatSync(handle);
    const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
    return tail.toString("utf8", 0, readSync(handle, tail, 0, tail.length, size - tail.length));
  } finally {
    closeSync(handle);
  }
}
