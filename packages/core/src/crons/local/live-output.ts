import type { CronRun } from "@jarvis/db";
import type { Context } from "../../context.ts";
import type { Output } from "../../process/output.ts";
import { write } from "../../write.ts";
import { storeOutput } from "../record.ts";

/** Each save replaces the whole, so a long output is saved less often. */
const PACE = { shortMs: 200, longMs: 1000, longFrom: 20_000 };

/** Saves a run's output while it grows, so that browsers can read it and a crash leaves it. */
export class OutputSaver {
  private timer: NodeJS.Timeout | undefined;
  private saving: Promise<void> = Promise.resolve();
  private saved = "";

  constructor(
    private readonly ctx: Context,
    private readonly run: CronRun,
    private readonly output: Output,
  ) {}

  grew(): void {
    const wait = this.saved.length > PACE.longFrom ? PACE.longMs : PACE.shortMs;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.saving = this.saving.then(() => this.save());
    }, wait);
  }

  /** The last save belongs to the write that ends the attempt. */
  async stop(): Promise<void> {
    clearTimeout(this.timer);
    await this.saving;
  }

  private async save(): Promise<void> {
    const pieces = this.output.pieces();
    const state = JSON.stringify(pieces);
    if (state === this.saved) return;
    this.saved = state;
    await write(this.ctx, async (w) => {
      if (await w.db.cronRun.findUnique({ where: { id: this.run.id }, select: { id: true } }))
        await storeOutput(w, this.run, pieces);
    }).catch((error: unknown) => this.ctx.log.error({ err: error }, "A run's output was not saved"));
  }
}
