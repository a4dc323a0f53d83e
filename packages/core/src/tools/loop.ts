// Asks a model until it answers, making the calls that it may make on the way.
//
// Each step is a new prompt that quotes the calls so far from their rows, and not a provider's own record of a
// conversation. So results are scrubbed, fitted and marked as data like any other text, the next provider can take
// over between two steps, and a restart goes on from the last step that was stored.
import type { Shortfall, ToolCall } from "@jarvis/db";
import type { Prompt } from "@jarvis/llm";
import type { Context } from "../context.ts";
import type { JobRun } from "../jobs/define.ts";
import { askForStep, type Question } from "../models/gateway.ts";
import { write } from "../write.ts";
import { callQuote, callsIn } from "./calls.ts";
import { carryOut } from "./carry-out.ts";
import { checkLinks } from "./links.ts";
import { type Grant, grantsOf } from "./permissions.ts";
import { requestCalls } from "./request.ts";

const CALLS_IN_A_STEP = 4;
/** Those before them are background, for which a small window may have no room. */
const LATEST_CALLS = 6;

/** One answer that an agent may use tools for. */
export interface Errand {
  /** The same each time that its job runs. */
  id: string;
  agentId: string;
  /** What the agent was asked, for whoever has to decide on a call. */
  request: string;
  /** The most replies that it is asked for. The last is offered no tool. */
  steps: number;
  /** Narrows the agent's tools. */
  only?: (grant: Grant) => boolean;
}

export interface Answer {
  text: string;
  shortfall: Shortfall | null;
}

export async function askWithTools(
  ctx: Context,
  run: JobRun,
  { id: errandId, agentId, request, steps, only = () => true }: Errand,
  question: Omit<Question, "agentId">,
): Promise<Answer> {
  for (;;) {
    for (const { id, state, decidedBy } of await callsIn(ctx, [errandId])) {
      if (!decidedBy && (state === "allowed" || state === "running")) await carryOut(ctx, run, id);
    }
    const calls = await callsIn(ctx, [errandId]);
    const step = (calls.at(-1)?.step ?? 0) + 1;
    const isLast = step >= steps;
    const tools = isLast ? [] : (await grantsOf(ctx, agentId)).filter(only).map(({ tool }) => tool);
    const prompt = promptAfter(question.prompt, calls, tools.length > 0);
    const reply = await askForStep(
      ctx,
      forStep(run, `${errandId}.${step}`),
      { ...question, agentId, prompt },
      tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
    );

    if (reply.calls.length > 0) {
      const origin = { errandId, agentId, request, step };
      await requestCalls(ctx, run, origin, tools, reply.calls.slice(0, CALLS_IN_A_STEP));
      continue;
    }
    const heard = calls.flatMap(({ id, unheard }) => (unheard ? id : []));
    await write(ctx, async (w) => {
      await w.db.toolCall.updateMany({ where: { id: { in: heard } }, data: { unheard: false } });
      if (isLast) w.emit("tool.bound_reached", run.subject, {}, agentId);
    });
    return {
      text: checkLinks(reply.text, prompt.quotes.map(({ text }) => text).join("\n")),
      shortfall: isLast ? "out_of_steps" : reply.toolless ? "no_tools" : null,
    };
  }
}

function promptAfter({ instructions, quotes, task }: Prompt, calls: ToolCall[], hasTools: boolean): Prompt {
  const means = hasTools
    ? `Where the data lacks something, look it up with your tools, at most ${CALLS_IN_A_STEP} calls at once and none twice. Call a tool that changes something only if that was asked for: the owner may have to confirm it.`
    : "You can call no tool now: go by what you have.";
  const results = calls.map((call, i) => ({
    ...callQuote(call),
    worth: i < calls.length - LATEST_CALLS ? i + 1 : undefined,
  }));
  return {
    instructions: `${instructions}
Never say that something is done unless a call of yours is marked as made. Link to what you draw on, copying its markdown link from the data.`,
    quotes: [...quotes, ...results],
    task: `${means}\n${task}`,
  };
}

/** A job has one note, in which the gateway counts a reply's one repair. Each step has a repair of its own. */
function forStep(run: JobRun, name: string): JobRun {
  const prefix = `${name} `;
  return {
    ...run,
    note: run.note?.startsWith(prefix) ? run.note.slice(prefix.length) : null,
    saveNote: (note) => run.saveNote(prefix + note),
  };
}
