// Calls as the owner sees them, and as a model is told of them.
import { CallState, type ToolCall } from "@jarvis/db";
import type { Quote } from "@jarvis/llm";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { idInput, LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { clip } from "../text/clip.ts";
import { findingsText } from "./links.ts";
import { finding } from "./tool.ts";

export const callRef = z.object({ id: idInput });

export const callView = z.object({
  id: z.string(),
  errandId: z.string(),
  subject: z.string(),
  request: z.string(),
  agentId: z.string(),
  tool: z.string(),
  /** As JSON. */
  arguments: z.string(),
  title: z.string(),
  state: z.enum(CallState),
  decidedBy: z.string().nullable(),
  note: z.string().nullable(),
  result: z.array(finding),
  createdAt: z.string(),
  endedAt: z.string().nullable(),
});
export type CallView = z.output<typeof callView>;

function toView(call: ToolCall): CallView {
  return callView.parse({ ...call, arguments: JSON.stringify(call.arguments) });
}

export async function loadCall(r: Reader, { id }: z.output<typeof callRef>): Promise<ToolCall> {
  const call = await r.db.toolCall.findUnique({ where: { id } });
  if (!call) throw new Refusal("call_not_found");
  return call;
}

export async function readCall(r: Reader, ref: z.output<typeof callRef>): Promise<CallView> {
  return toView(await loadCall(r, ref));
}

/** In the order in which they were asked for. */
export function callsIn(r: Reader, errandIds: string[]): Promise<ToolCall[]> {
  return r.db.toolCall.findMany({ where: { errandId: { in: errandIds } }, orderBy: { seq: "asc" } });
}

/** Each is followed by the calls that were made for it, as by a colleague who was consulted. */
export async function readErrand(r: Reader, errandId: string): Promise<CallView[]> {
  const own = await callsIn(r, [errandId]);
  const ids = own.map(({ id }) => id);
  const inner = ids.length > 0 ? await callsIn(r, ids) : [];
  return own.flatMap((call) => [call, ...inner.filter((made) => made.errandId === call.id)]).map(toView);
}

/** Those that wait for the owner, or that were allowed and have failed. The oldest first. */
export async function callsThatNeedYou(
  r: Reader,
  where: { state: "waiting" } | { unseen: true },
): Promise<CallView[]> {
  return (await r.db.toolCall.findMany({ where, orderBy: { seq: "asc" }, take: LIMITS.batch })).map(toView);
}

const STANDING: Record<CallState, string> = {
  waiting: "NOT made: it waits for the owner to confirm it",
  reviewing: "NOT made: it waits for an approver",
  allowed: "about to be made",
  running: "under way",
  done: "made",
  failed: "failed",
  denied: "NOT made: it was denied",
  interrupted: "interrupted",
};

/** What became of it is told by the label, which no result can forge. */
export function callQuote(call: ToolCall, most: number = Infinity): Quote {
  const { tool, arguments: args, result, note, state } = toView(call);
  const outcome = findingsText(result) || (state === "done" ? "Nothing was found." : (note ?? ""));
  return {
    label: `a call of yours, ${STANDING[state]}`,
    text: `${tool} ${clip(args, 400)}\n${clip(outcome, most)}`,
  };
}
