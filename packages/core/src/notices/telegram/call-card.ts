// An agent's call of a tool in Telegram, with its buttons, and what pressing one does.
import type { Channel } from "@jarvis/db";
import { loadAgent } from "../../agents/roster.ts";
import type { Reader } from "../../context.ts";
import { idIn } from "../../events/subject.ts";
import { Refusal } from "../../refusal.ts";
import { loadCall } from "../../tools/calls.ts";
import { decide } from "../../tools/decide.ts";
import type { Write } from "../../write.ts";
import type { Waiting } from "../load.ts";
import { asLine, linkTo } from "../message.ts";
import type { Request } from "../services/service.ts";
import type { Target } from "../target.ts";
import { wordsFor } from "../words.ts";
import { block, cardMessage, type Outcome } from "./card.ts";

export async function composeCall(
  r: Reader,
  channel: Channel,
  to: Target,
  { subject }: Waiting,
): Promise<Request | null> {
  const call = await loadCall(r, { id: idIn(subject) });
  const words = wordsFor(channel);
  const { name } = await loadAgent(r, call.agentId);
  const about = block(words.kinds.call, asLine(r, [name, call.tool, call.title].filter(Boolean).join(" · ")));
  const link = linkTo(r, "call", subject);
  return cardMessage(r, channel, to, {
    whole: [...about, ...block(words.arguments, JSON.stringify(call.arguments, null, 1)), link],
    brief: [...about, `${words.callNotWhole}\n${link}`],
    actions: ["confirm", "deny"],
    button: call.id,
  });
}

/** Null for another kind of button. The caller has seen to it that the paired owner pressed. */
export async function pressCall(w: Write, data: string): Promise<Outcome | null> {
  const [, action, id] = /^(confirm|deny):(.+)$/.exec(data) ?? [];
  if (!id) return null;
  try {
    await decide(w, { id, allow: action === "confirm" });
    return action === "confirm" ? "confirmed" : "denied";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code === "call_not_allowed" ? "not_allowed" : "call_decided";
  }
}
