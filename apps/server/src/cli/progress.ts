import { printable } from "./terminal.ts";

const QUIET_MS = 1000;
const REDRAW_MS = 200;
/** Where a line cannot be redrawn, as in a log. */
const NEW_LINE_MS = 5000;

/**
 * Says on stderr what is going on, once `work` has taken a second. Work that keeps the thread busy is shown
 * only as often as it calls `update`.
 */
export async function withProgress<T>(
  label: string,
  work: (update: (detail: string) => void) => Promise<T>,
  out: Pick<NodeJS.WriteStream, "isTTY" | "write"> = process.stderr,
): Promise<T> {
  const startedAt = Date.now();
  const state = { detail: "", dueAt: startedAt + QUIET_MS, shown: false };
  const clearLine = "\r\x1b[K";

  function draw(): void {
    const now = Date.now();
    if (now < state.dueAt) return;
    const line = printable(`${label}… ${state.detail}${Math.floor((now - startedAt) / 1000)} s`);
    out.write(out.isTTY ? clearLine + line : `${line}\n`);
    state.dueAt = now + (out.isTTY ? REDRAW_MS : NEW_LINE_MS);
    state.shown = true;
  }

  const timer = setInterval(draw, REDRAW_MS);
  try {
    return await work((detail) => {
      state.detail = `${detail}, `;
      draw();
    });
  } finally {
    clearInterval(timer);
    if (state.shown && out.isTTY) out.write(clearLine);
  }
}
