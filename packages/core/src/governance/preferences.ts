// What each monitor does with what it finds.
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { stored } from "../settings/stored.ts";
import { write } from "../write.ts";
import { type MonitorName, monitorName, MONITORS } from "./monitors/index.ts";

const setting = z.enum(["off", "tell", "pause"]);
export type Setting = z.output<typeof setting>;

/** Only where the owner has chosen. */
const chosen = stored<Partial<Record<MonitorName, Setting>>>("monitors", () => ({}));

export const monitorView = z.object({ monitor: monitorName, setting, canPause: z.boolean() });

function canPause(monitor: MonitorName): boolean {
  return MONITORS[monitor].pausesByDefault !== undefined;
}

export async function listMonitors(r: Reader): Promise<z.output<typeof monitorView>[]> {
  const settings = await chosen.read(r);
  return monitorName.options.map((monitor) => ({
    monitor,
    setting: settings[monitor] ?? (MONITORS[monitor].pausesByDefault ? "pause" : "tell"),
    canPause: canPause(monitor),
  }));
}

export const setMonitorInput = monitorView
  .omit({ canPause: true })
  .refine(({ monitor, setting }) => setting !== "pause" || canPause(monitor), {
    path: ["setting"],
    error: "this monitor names no agent to pause",
  });

export function setMonitor(
  ctx: Context,
  { monitor, setting }: z.output<typeof setMonitorInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    await chosen.save(w, { ...(await chosen.read(w)), [monitor]: setting });
    w.emit("governance.monitor_set", "governance", { monitor, setting });
  });
}
