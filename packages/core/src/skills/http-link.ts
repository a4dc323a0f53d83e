// A server at an address, over Streamable HTTP.
import { setTimeout } from "node:timers/promises";
import { type FetchLike, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { LIMITS } from "../limits.ts";
import type { Server } from "./definition.ts";
import { SkillFault } from "./fault.ts";
import type { Link, Lose } from "./link.ts";

const GOODBYE_MS = 1000;

export function httpLink({ address, secrets }: Server, lose: Lose): Link {
  const fail = (fault: SkillFault): never => {
    lose(fault);
    throw fault;
  };

  const guarded: FetchLike = async (url, init = {}) => {
    // A GET that resumes nothing would hold a stream open, for news that nobody here waits for.
    if (init.method === "GET" && !new Headers(init.headers).has("last-event-id"))
      return new Response(null, { status: 405 });
    const cut = (error: unknown): void => {
      const { cause, message } = error as Error & { cause?: NodeJS.ErrnoException };
      if (!init.signal?.aborted)
        lose(new SkillFault("unreachable", cause?.code ?? cause?.message ?? message));
    };
    // No redirect is followed, since the headers would go along.
    const response = await fetch(url, { ...init, redirect: "manual" }).catch((error: unknown) => {
      cut(error);
      throw error;
    });
    const location = response.status >= 300 && response.headers.get("location");
    if (location) fail(new SkillFault("redirected", location));
    if ([401, 403].includes(response.status)) fail(new SkillFault("denied", `HTTP ${response.status}`));
    if (!response.body) return response;

    let bytes = 0;
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, next) =>
        (bytes += chunk.length) > LIMITS.skillAnswerBytes
          ? fail(new SkillFault("too_large"))
          : next.enqueue(chunk),
    });
    // A reader that has had enough cancels with no error.
    response.body.pipeTo(counted.writable).catch((error: unknown) => error instanceof Error && cut(error));
    return new Response(counted.readable, response);
  };

  const transport = new StreamableHTTPClientTransport(new URL(address), {
    fetch: guarded,
    requestInit: { headers: secrets },
  });
  return {
    transport,
    async close() {
      const goodbye = transport.terminateSession().catch(() => undefined);
      await Promise.race([goodbye, setTimeout(GOODBYE_MS, null, { ref: false })]);
      await transport.close();
    },
  };
}
