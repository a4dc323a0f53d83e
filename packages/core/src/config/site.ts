// What only the running server knows of itself.
import type { Reader } from "../context.ts";
import type { Env } from "./env.ts";

export interface Site {
  /** The address that people type. */
  url: string;
  /** Where it listens. The other may lead through a proxy that has a login of its own. */
  localUrl: string;
  /** Node and the `jarvis` script by their absolute paths, and who may run them. Null if it is not built. */
  jarvis: { command: string[]; user: string } | null;
}

const sites = new WeakMap<Env, Site>();

export function setSite({ env }: Reader, site: Site): void {
  sites.set(env, site);
}

export function siteOf({ env }: Reader): Site {
  const localUrl = `http://127.0.0.1:${env.PORT}`;
  return sites.get(env) ?? { url: env.PUBLIC_URL ?? localUrl, localUrl, jarvis: null };
}
