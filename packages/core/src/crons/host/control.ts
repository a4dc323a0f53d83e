import type { Cron } from "@jarvis/db";
import type { Context } from "../../context.ts";
import { Refusal } from "../../refusal.ts";

export interface HostChanges {
  name?: string;
  schedule?: string | null;
  paused?: boolean;
}

export const editOnHost: (ctx: Context, cron: Cron, changes: HostChanges) => Promise<void> = () =>
  Promise.reject(new Refusal("host_owns_it"));

export const runOnHost: (ctx: Context, cron: Cron) => Promise<void> = () =>
  Promise.reject(new Refusal("no_host_runner"));
