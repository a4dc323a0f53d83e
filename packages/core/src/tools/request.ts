// Stores the calls that a model asks for, each in the state that its permission gives it.
import { isDeepStrictEqual } from "node:util";
import type { Prisma, ToolCall } from "@jarvis/db";
import { parseJson, type RequestedCall } from "@jarvis/llm";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Context } from "../context.ts";
import type { JobRun } from "../jobs/define.ts";
import { LIMITS } from "../limits.ts";
import { clip, clipLine } from "../text/clip.ts";
import { type Write, write } from "../write.ts";
import { messageOf } from "./carry-out.ts";
import { failure, type Move, moveCall } from "./move.ts";
import { grantFor } from "./permissions.ts";
import type { Tool } from "./tool.ts";

type Origin = Pick<ToolCall, "errandId" | "step" | "request" | "agentId">;

interface Read {
  tool: string;
  arguments: Prisma.InputJsonValue;
  title: string;
  fault?: string;
}

export async function requestCalls(
  ctx: Context,
  run: JobRun,
  origin: Origin,
  offered: Tool[],
  requested: RequestedCall[],
): Promise<void> {
  const asAgent: Context = { ...ctx, actor: { kind: "agent", agentId: origin.agentId } };
  const all = await Promise.all(requested.map((call) => read(asAgent, offered, call)));
  await write(ctx, async (w) => {
    // The owner may have pressed Stop since the reply came.
    await w.db.job.findUniqueOrThrow({ where: { key: run.key, state: "running" } });
    for (const { fault, ...fields } of all) {
      const call = await w.db.toolCall.create({
        data: {
          ...{ ...origin, ...fields, id: nanoid(), subject: run.subject },
          ...{
            request: clip(origin.request, LIMITS.chatMessage),
            state: "waiting",
            result: [],
            createdAt: w.now,
          },
        },
      });
      await moveCall(w, call, fault ? failure(fault) : await firstMove(w, call));
    }
  });
}

async function read(ctx: Context, offered: Tool[], { name, arguments: json }: RequestedCall): Promise<Read> {
  // The next step has only this row to tell the model what it sent.
  const sent = { "(unusable)": clip(json, 300).toWellFormed() };
  const unread = { tool: clipLine(name, LIMITS.name).toWellFormed(), arguments: sent, title: "" };
  const tool = offered.find((candidate) => candidate.name === name);
  if (!tool) return { ...unread, fault: "You have no such tool." };
  if (json.length > LIMITS.toolArguments)
    return { ...unread, fault: `The arguments are over ${LIMITS.toolArguments} characters.` };
  const parsed = tool.input.safeParse(json.trim() ? parseJson(json) : {});
  if (!parsed.success) return { ...unread, fault: `Wrong arguments. ${z.prettifyError(parsed.error)}` };

  const valid = { ...unread, arguments: parsed.data as Prisma.InputJsonValue };
  try {
    return { ...valid, title: clipLine((await tool.titleOf?.(ctx, parsed.data)) ?? "", LIMITS.title) };
  } catch (error) {
    return { ...valid, fault: messageOf(ctx, error) };
  }
}

async function firstMove(w: Write, call: ToolCall): Promise<Move> {
  const grant = await grantFor(w, call);
  if (!grant) return { state: "denied" };
  const others = (where: Prisma.ToolCallWhereInput): Promise<ToolCall[]> =>
    w.db.toolCall.findMany({ where: { ...where, id: { not: call.id } } });
  const isSame = (other: ToolCall): boolean =>
    other.tool === call.tool && isDeepStrictEqual(other.arguments, call.arguments);

  const earlier = await others({ errandId: call.errandId, tool: call.tool });
  if (earlier.some(isSame)) return failure("You have already made this call.");
  if (grant.tool.oncePerErrand && earlier.some(({ state }) => state !== "failed"))
    return failure("You may use this tool once for each answer.");
  if (grant.level === "auto") return { state: "allowed" };

  const undecided = await others({ state: { in: ["waiting", "reviewing"] } });
  if (undecided.some(isSame)) return failure("The same call is already waiting for a decision.");
  if (undecided.length >= LIMITS.waitingCalls)
    return failure(`${LIMITS.waitingCalls} calls are already waiting for the owner.`);
  const { approverId } = grant;
  return approverId && approverId !== call.agentId
    ? { state: "reviewing", approverId }
    : { state: "waiting" };
}
