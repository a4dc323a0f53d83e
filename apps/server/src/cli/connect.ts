// The three ways to the procedures: another machine's server, this machine's, or the data folder itself.
import { setImmediate } from "node:timers/promises";
import { logUnexpected } from "@jarvis/api";
import { type Context, type Env, FolderInUse, httpUrl, loadEnv, withDataFolder } from "@jarvis/core";
import { createTRPCClient, httpLink, type TRPCClient, localLink } from "@trpc/client";
import { type Command, InvalidArgumentError } from "commander";
import { asCommand, type ControlRouter, controlRouter, findControl } from "./control.ts";
import { Failure } from "./failure.ts";
import { withProgress } from "./progress.ts";

/** For an answer, and for another command or a starting server to be done with the data folder. */
const PATIENCE_MS = 30_000;

export interface Connection {
  api: TRPCClient<ControlRouter>;
  /** The address that people type, or null if the server is not running. */
  url: string | null;
  /** The address or the data folder, to tell the user which company answered. */
  place: string;
}

export interface RemoteOptions {
  url?: string;
  key?: string;
}

export function withRemoteOptions(command: Command): Command {
  return command
    .option("--url <address>", "use the server at this address, and not this machine's data folder", parseUrl)
    .option("--key <key>", "the key for --url (default: AGENT_API_KEY)");
}

function parseUrl(typed: string): string {
  const { data, error } = httpUrl.safeParse(typed);
  if (error) throw new InvalidArgumentError(`It ${error.issues[0]?.message ?? "is no address"}.`);
  return data;
}

/** A server, and what it takes in `x-agent-key`. */
export interface Target {
  url: string;
  key: string;
}

export async function connect<T>(options: RemoteOptions, work: (to: Connection) => Promise<T>): Promise<T> {
  const env = loadEnv();
  const remote = remoteOf(env, options);
  const viaHttp = (target: Target, url: string): Promise<T> =>
    work({ api: overHttp(target), url, place: url });
  const viaFolder = (ctx: Context): Promise<T> => {
    const link = localLink({
      router: controlRouter,
      createContext: () => Promise.resolve(asCommand(ctx)),
      onError: ({ error, path }) => logUnexpected(ctx, error, path),
    });
    return work({ api: createTRPCClient<ControlRouter>({ links: [link] }), url: null, place: env.DATA_DIR });
  };
  return withProgress(`Waiting for ${remote?.url ?? env.DATA_DIR}`, () =>
    remote ? viaHttp(remote, remote.url) : reachHere(env, viaHttp, viaFolder),
  );
}

/** Null if this machine's company is meant. */
export function remoteOf(env: Env, { url, key }: RemoteOptions): Target | null {
  if (url === undefined) {
    if (key !== undefined)
      throw new Failure("--key goes with --url. On the server's own machine no key is needed.");
    return null;
  }
  const secret = key?.trim() ?? env.AGENT_API_KEY;
  if (!secret) throw new Failure("--url needs a key. Give --key, or set AGENT_API_KEY.");
  // Otherwise fetch refuses it, in a message that repeats it.
  if (/[^ -~]/.test(secret)) throw new Failure("The key holds a character that no key has. Copy it again.");
  return { url, key: secret };
}

/** Only the holder of the data folder's lock writes, so a running server sees every change as it is made. */
export async function reachHere<T>(
  env: Env,
  viaServer: (control: Target, url: string) => Promise<T>,
  viaFolder: (ctx: Context) => Promise<T>,
): Promise<T> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (;;) {
    const server = findControl(env.DATA_DIR);
    if (server) return viaServer({ url: `http://127.0.0.1:${server.port}`, key: server.token }, server.url);
    try {
      return await withDataFolder(env, viaFolder);
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
      if (Date.now() > giveUpAt)
        throw new Failure(`Another jarvis command is still at work on ${env.DATA_DIR}.`);
    }
    // Lets the progress line be drawn: waiting for the lock holds the thread.
    await setImmediate();
  }
}

function overHttp({ url, key }: Target): Connection["api"] {
  const link = httpLink<ControlRouter>({
    url: `${url}/api/trpc`,
    headers: { "x-agent-key": key },
    fetch: (address: string | URL | Request, { method, headers, body }: RequestInit = {}) =>
      send(url, address, { method, headers, body }),
  });
  return createTRPCClient<ControlRouter>({ links: [link] });
}

export async function send(
  url: string,
  address: string | URL | Request,
  init: RequestInit,
): Promise<Response> {
  // A redirect is not followed, because fetch would take the key along to wherever it leads.
  const response = await fetch(address, {
    ...init,
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error: unknown) => {
    const { cause, message } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new Failure(`No answer from ${url}: ${cause?.code ?? cause?.message ?? message}.`);
  });
  const location = response.headers.get("location");
  if (location) throw new Failure(`${url} redirects to ${location}. Give --url the server's own address.`);
  if (response.status === 401) throw new Failure(`${url} does not accept the key.`);
  // MCP answers a notification with nothing, and an older client with a stream.
  const type = response.headers.get("content-type") ?? "";
  if (response.status === 202 || type.startsWith("text/event-stream")) return response;
  if (!type.startsWith("application/json"))
    throw new Failure(`${url} answered with status ${response.status}, and not as Jarvis Bridge does.`);
  // The server refuses some requests before tRPC sees them, such as one to a wrong path.
  const { error } = response.ok ? {} : ((await response.clone().json()) as { error?: unknown });
  if (typeof error === "string")
    throw new Failure(`${url} answered with status ${response.status}. ${error}`);
  return response;
}
