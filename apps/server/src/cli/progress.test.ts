import { expect, it, onTestFinished, vi } from "vitest";
import { withProgress } from "./progress.ts";

async function shown(isTTY, ms) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const written = [];
  const work = (update) => {
    update("posts\x07");
    return vi.advanceTimersByTimeAsync(ms);
  };
  await withProgress("Importing", work, { isTTY, write: (text) => written.push(text) });
  return written;
}

it("says nothing of quick work", async () => {
  expect(await shown(true, 900)).toEqual([]);
});

it("writes a line every five seconds to a log", async () => {
  expect(await shown(false, 7000)).toEqual(["Importing… posts , 1 s\n", "Importing… posts , 6 s\n"]);
});

it("redraws one line on a terminal, and clears it", async () => {
  expect(await shown(true, 1100)).toEqual(["\r\x1b[KImporting… posts , 1 s", "\r\x1b[K"]);
});
