import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Registers work for the end of a test: vitest's `onTestFinished`, or a Playwright fixture's own. */
export type Defer = (cleanUp: () => void | Promise<void>) => void;

/** The same outside a test. */
export async function withCleanUp(work: (defer: Defer) => Promise<void>): Promise<void> {
  const cleanUps: Parameters<Defer>[0][] = [];
  try {
    await work((cleanUp) => cleanUps.unshift(cleanUp));
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

export function tempDir(defer: Defer): string {
  const folder = mkdtempSync(path.join(tmpdir(), "jarvis-test-"));
  defer(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** For BOT_HOME: a folder that does not exist. Without it a test would read the developer's own Jarvis host. */
export function noHost(defer: Defer): string {
  return path.join(tempDir(defer), "no-host");
}
