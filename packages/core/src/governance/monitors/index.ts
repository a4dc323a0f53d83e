import { z } from "zod";
import type { Monitor } from "../monitor.ts";
import { lateApprovals } from "./late-approvals.ts";
import { looping } from "./looping.ts";
import { overBudget } from "./over-budget.ts";
import { repeatedFailures } from "./repeated-failures.ts";
import { spendSpike } from "./spend-spike.ts";
import { stuck } from "./stuck.ts";
import { unusableReplies } from "./unusable-replies.ts";

export const MONITORS = {
  spend_spike: spendSpike,
  over_budget: overBudget,
  looping,
  stuck,
  repeated_failures: repeatedFailures,
  unusable_replies: unusableReplies,
  late_approvals: lateApprovals,
} satisfies Record<string, Monitor>;

export type MonitorName = keyof typeof MONITORS;
export const monitorName = z.enum(Object.keys(MONITORS) as MonitorName[]);
