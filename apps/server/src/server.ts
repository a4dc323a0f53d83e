import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import {
  type Env,
  LIMITS,
  openRuntime,
  type Runtime,
  type RuntimeOptions,
  setSite,
  setUpToken,
  StartupError,
} from "@jarvis/core";
import { type Handler, sendJson } from "./http.ts";
import { installedJarvis } from "./ping-command.ts";
import { createRoutes } from "./routes.ts";

export interface RunningServer {
  /** The address that people type. */
  url: string;
  /** Where it listens, which differs from `url` behind a proxy. */
  localUrl: string;
  port: number;
  /** Null once there is a password. */
  setUpUrl: string | null;
  runtime: Runtime;
  close(): Promise<void>;
}

/** Makes the handler for everything outside /api. */
export type Pages = (server: Server) => Promise<Handler>;

export async function startServer(env: Env, pages: Pages, options?: RuntimeOptions): Promise<RunningServer> {
  const runtime = openRuntime(env, options);
  const http = createServer({
    maxHeaderSize: LIMITS.headerBytes,
    headersTimeout: LIMITS.headerSeconds * 1000,
    requestTimeout: LIMITS.requestSeconds * 1000,
    // How late either may be noticed.
    connectionsCheckingInterval: 2000,
  });
  const close = async (): Promise<void> => {
    http.close();
    // Live streams never end by themselves.
    http.closeAllConnections();
    await runtime.close();
  };

  try {
    const port = await listen(http, env);
    const localUrl = urlFor(env.HOST, port);
    const url = env.PUBLIC_URL ?? localUrl;
    setSite(runtime.ctx, { url, localUrl, jarvis: installedJarvis() });
    // The port is taken first so that a used one fails at once. Early requests wait here.
    const ready = Promise.all([pages(http), runtime.start()]).then(([page]) =>
      createRoutes(runtime.ctx, url, page),
    );
    http.on("request", (req, res) => {
      ready
        .then((route) => route(req, res))
        .catch((error: unknown) => {
          runtime.ctx.log.error({ err: error }, "A request failed");
          if (res.headersSent) res.destroy();
          else sendJson(res, 500, { error: "Something went wrong on the server." });
        });
    });
    await ready;
    const token = await setUpToken(runtime.ctx);
    return { url, localUrl, port, runtime, close, setUpUrl: token && `${url}/setup?token=${token}` };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(http: Server, { HOST, PORT }: Env): Promise<number> {
  try {
    await once(http.listen(PORT, HOST), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === "EADDRINUSE"
        ? `Port ${PORT} is already in use on ${HOST}. Stop the program that has it, or set another PORT.`
        : `Cannot listen on ${HOST}, port ${PORT}: ${message}. Check HOST and PORT.`,
    );
  }
  return (http.address() as AddressInfo).port;
}

function urlFor(host: string, port: number): string {
  const name = ["0.0.0.0", "::"].includes(host) ? "127.0.0.1" : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}
