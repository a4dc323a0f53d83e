import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { ModelServer } from "@jarvis/test-kit";
import { type Client, mutation, query } from "./http.ts";
import { prose } from "./prose.ts";
import { percentile } from "./timing.ts";

const CALL_MS = 1000;
const DEBATES = 3;
const CALLS = 11;

/** The median time from sending a post, with Conclude now right after it, to its resolution on the live stream. */
export async function debateSeconds(page: Client, model: ModelServer): Promise<number> {
  model.reply = () => sleep(CALL_MS, undefined);
  const seconds: number[] = [];
  for (const content of prose(DEBATES, 1200)) {
    const stream = await page.open(query("live.events"));
    const [start, calls] = [performance.now(), model.calls.length];
    const { result } = await page.json<{ result: { data: { id: string } } }>(
      mutation("board.create", { title: "Move the database for each invoice", content }),
    );
    await page.send(mutation("board.conclude", { postId: result.data.id }));
    for await (const line of createInterface(stream)) if (line.includes('"debate.resolved"')) break;
    seconds.push((performance.now() - start) / 1000);
    stream.destroy();
    assert.equal(model.calls.length - calls, CALLS, "The model calls of a debate");
  }
  return percentile(seconds, 0.5);
}
