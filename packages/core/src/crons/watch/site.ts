// What only the running server knows of itself, and the ping addresses that follow from it.
import type { Cron } from "@jarvis/db";
import type { Env } from "../../config/env.ts";
import type { Reader } from "../../context.ts";

export interface Site {
  /** The address that people type. */
  url: string;
  /** Node and the `jarvis` script by their absolute paths, and who may run them. Null if it is not built. */
  jarvis: { command: string[]; user: string } | null;
}

const sites = new WeakMap<Env, Site>();

export function setSite({ env }: Reader, site: Site): void {
  sites.set(env, site);
}

export function siteOf({ env }: Reader): Site {
  return sites.get(env) ?? { url: env.PUBLIC_URL ?? `http://127.0.0.1:${env.PORT}`, jarvis: null };
}

export function pingUrl(r: Reader, { pingToken }: Pick<Cron, "pingToken">): string {
  return `${siteOf(r).url}/ping/${pingToken ?? ""}`;
}
