// Passes messages between stdio and /api/mcp. The server is found afresh for each, so it may restart meanwhile.
import { serveMcp } from "@jarvis/api";
import { type Env, loadEnv } from "@jarvis/core";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { INTERNAL_ERROR, isJSONRPCRequest } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { MCP_PATH } from "../mcp.ts";
import { reachHere, remoteOf, type RemoteOptions, send, type Target } from "./connect.ts";
import { asMcpCommand, findControl } from "./control.ts";
import { failureMessage } from "./failure.ts";
import { release } from "./release.ts";

/** The transport wants an address, and `fetch` below ignores it. */
const NOWHERE = new URL(MCP_PATH, "http://jarvis.invalid");

export async function relayMcp(options: RemoteOptions): Promise<void> {
  const env = loadEnv();
  const remote = remoteOf(env, options);
  const post = remote ? (init: RequestInit) => postTo(remote, init) : postHere(env);
  const stdio = new StdioServerTransport();
  const http = new StreamableHTTPClientTransport(NOWHERE, {
    // The server is stateless, and has no stream to GET.
    fetch: async (_, init) => (init?.method === "POST" ? post(init) : new Response(null, { status: 405 })),
  });
  http.onmessage = (message) => void stdio.send(message).catch(() => undefined);
  stdio.onmessage = (message) =>
    void http.send(message).catch((error: unknown) => {
      const reason = failureMessage(error);
      console.error(reason);
      if (isJSONRPCRequest(message))
        http.onmessage?.({
          jsonrpc: "2.0",
          id: message.id,
          error: { code: INTERNAL_ERROR, message: reason },
        });
    });
  await http.start();
  await stdio.start();
}

async function postTo({ url, key }: Target, { method, headers, body }: RequestInit): Promise<Response> {
  const withKey = new Headers(headers);
  withKey.set("x-agent-key", key);
  return whole(await send(url, url + MCP_PATH, { method, headers: withKey, body }));
}

function postHere(env: Env): (init: RequestInit) => Promise<Response> {
  const post = (init: RequestInit): Promise<Response> =>
    reachHere(
      env,
      (control) => postTo(control, init),
      async (ctx) =>
        whole(await serveMcp(new Request(NOWHERE, init), asMcpCommand(ctx), { url: null, ...release })),
    );
  // With no server they take turns, since one that waits for the data folder's lock would hold the thread.
  let last: Promise<unknown> = Promise.resolve();
  return (init) => {
    if (findControl(env.DATA_DIR)) return post(init);
    const answer = last.then(() => post(init));
    last = answer.catch(() => undefined);
    return answer;
  };
}

/** A streamed answer is read to its end: a cut in it is then an error, and the data folder is no longer needed. */
async function whole(response: Response): Promise<Response> {
  return new Response(await response.arrayBuffer(), response);
}
