import type { LiveFrame } from "@jarvis/core";
import { isTrackedEnvelope } from "@trpc/server";

/** The frames of `live.events`. A direct caller gets what `tracked()` made, which tRPC unwraps only on the wire. */
export async function* untracked(stream: AsyncIterable<unknown>): AsyncGenerator<LiveFrame> {
  for await (const item of stream) if (isTrackedEnvelope<LiveFrame>(item)) yield item[1];
}
