import type { Context } from "../context.ts";
import { type Write, write } from "../write.ts";
import type { Output, OutputPiece } from "./output.ts";

/** Each save replaces the whole, so a long output is saved less often. */
const PACE = { shortMs: 200, longMs: 1000, longFrom: 20_000 };

/** Saves an output while it grows, so that browsers can read it and a crash leaves it. */
export class OutputSaver {
  private timer: NodeJS.Timeout | undefined;
  private saving: Promise<void> = Promise.resolve();
  private size = 0;

  constructor(
    private readonly ctx: Context,
    private readonly output: Output,
    private readonly store: (w: Write, pieces: OutputPiece[]) => Promise<void>,
  ) {
    output.onGrowth = () => {
      this.timer ??= setTimeout(() => this.save(), this.size > PACE.longFrom ? PACE.longMs : PACE.shortMs);
    };
  }

  /** Returns the whole output. Saving that belongs to the write that ends the work. */
  async finish(): Promise<OutputPiece[]> {
    this.output.onGrowth = () => undefined;
    clearTimeout(this.timer);
    await this.saving;
    this.output.end();
    return this.output.pieces();
  }

  private save(): void {
    this.saving = this.saving
      .then(() => {
        // Only now, so that saves do not pile up behind one that waits for room on the disk.
        this.timer = undefined;
        const pieces = this.output.pieces();
        this.size = pieces.reduce((sum, { text }) => sum + text.length, 0);
        return write(this.ctx, (w) => this.store(w, pieces));
      })
      .catch((error: unknown) => this.ctx.log.error({ err: error }, "An output was not saved"));
  }
}
