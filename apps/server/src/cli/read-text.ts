import type { Readable } from "node:stream";
import { LIMITS } from "@jarvis/core";
import readBody from "raw-body";
import { Failure } from "./failure.ts";

/** Stops at the most that a request may hold, so an endless pipe is refused at once. */
export async function readText(stream: Readable, name: string): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(
      await readBody(stream, { limit: LIMITS.bodyBytes }),
    );
  } catch (error) {
    const { type, message } = error as Error & { type?: string };
    throw new Failure(`Cannot read ${name}: ${type === "entity.too.large" ? "it is over 1 MB" : message}.`);
  }
}
